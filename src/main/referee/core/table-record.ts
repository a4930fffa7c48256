import type { Hand } from '../../../shared/round.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Referee } from './referee.ts'

export type SeatRecord = Row<'seats'> & { name: string }

/** A round's rows. The ledger allows several tables in a round; the referee runs one. */
export interface RoundRecord {
  tournament: Row<'tournaments'>
  round: Row<'rounds'>
  table: Row<'tables'>
  seats: SeatRecord[]
  sheets: Row<'sheets'>[]
}

export function loadRound({ store }: Referee, roundId: number): RoundRecord {
  const round = store.get('rounds', roundId)
  const table = store.find('tables', { roundId })
  if (!table) throw new Error(`Round ${roundId} has no table`)
  return {
    tournament: store.get('tournaments', round.tournamentId),
    round,
    table,
    seats: store
      .all('seats', { tableId: table.id })
      .map((seat) => ({ ...seat, name: store.get('players', seat.playerId).name })),
    sheets: store.all('sheets', { tableId: table.id, removed: false }),
  }
}

export const roundIdOf = ({ store }: Referee, sheet: Row<'sheets'>): number =>
  store.get('tables', sheet.tableId).roundId

export const entriesOf = ({ store }: Referee, sheetId: number): Row<'entries'>[] =>
  store.all('entries', { sheetId }).sort((a, b) => a.position - b.position)

type EntryText = Pick<Row<'entries'>, 'id' | 'text' | 'state'>

/** The same without the readings, which take longer to parse than the round takes to judge. */
export const textsOf = ({ store }: Referee, sheetId: number): EntryText[] =>
  store.query('SELECT id, text, state FROM entries WHERE sheetId = ? ORDER BY position, id', sheetId)

export const isListed = ({ state }: EntryText): boolean => state !== 'dropped' && state !== 'crossed-out'

export const playersAt = ({ seats }: RoundRecord): Omit<Hand, 'entries'>[] =>
  seats
    .filter((seat) => seat.playing)
    .map(({ playerId, name, options }) => ({ id: playerId, name, ...options }))

/** A sheet whose entries are not all in the judging yet. */
export const isPending = (sheet: Row<'sheets'>): boolean => sheet.playerId === null || sheet.status !== 'read'
