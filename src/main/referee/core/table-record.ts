import type { RoundPlayer } from '../../../shared/round.ts'
import type { EntryText, SeatRecord } from '../../ledger/queries/play.ts'
import { seatsAt, tablesOf } from '../../ledger/queries/play.ts'
import type { Row, SheetQuery } from '../../ledger/rows.ts'
import { Store } from '../../ledger/store.ts'
import type { Referee } from './referee.ts'

/** A table's rows, with the round and the tournament that it is played in. */
export interface TableRecord {
  tournament: Row<'tournaments'>
  round: Row<'rounds'>
  table: Row<'tables'>
  seats: SeatRecord[]
  sheets: Row<'sheets'>[]
}

/** A query lapses while its twin is removed, or once the sheet is with the player whom it names. */
const openQueries = (store: Store, { queries, playerId }: Row<'sheets'>): SheetQuery[] | undefined =>
  queries?.filter((query) => {
    if (query.kind === 'twin')
      return store.find('sheets', { id: query.sheetId, removed: false }) !== undefined
    return query.kind !== 'name' || query.playerId !== playerId
  })

export function loadTable({ store }: Referee, tableId: number): TableRecord {
  const table = store.sharedTable(tableId)
  const round = store.get('rounds', table.roundId)
  return {
    tournament: store.get('tournaments', round.tournamentId),
    round,
    table,
    seats: seatsAt(store, tableId),
    sheets: store
      .all('sheets', { tableId, removed: false })
      .map((sheet) => ({ ...sheet, queries: openQueries(store, sheet) })),
  }
}

export const loadTables = (referee: Referee, roundId: number): TableRecord[] =>
  tablesOf(referee.store, roundId).map(({ id }) => loadTable(referee, id))

export const entriesOf = ({ store }: Referee, sheetId: number): readonly Row<'entries'>[] =>
  store.sharedEntries(sheetId)

export const isListed = ({ state }: EntryText): boolean => state !== 'dropped' && state !== 'crossed-out'

/** Its writer has said what it is, and the game master has yet to look. */
export const hasOpenClaim = ({ state, claim }: EntryText): boolean =>
  Boolean(claim) && state !== 'confirmed' && state !== 'dropped'

export const playersAt = ({ seats }: TableRecord): Omit<RoundPlayer, 'entries'>[] =>
  seats
    .filter((seat) => seat.playing)
    .map(({ playerId, name, options }) => ({ id: playerId, name, ...options }))

export const hasDoubtfulDice = ({ table }: TableRecord): boolean => Boolean(table.tray?.doubts.length)

/** A sheet whose entries are not all in the judging yet, or may be there wrongly. */
export const isPending = (sheet: Row<'sheets'>): boolean =>
  sheet.playerId === null || sheet.status !== 'read' || Boolean(sheet.queries?.length)

/** A round played by an hourglass shows itself by its sheets, but one that a phone sent may be anything. */
export const mayShowDice = ({ round, table, sheets }: TableRecord): boolean =>
  round.timer.state !== 'ready' || table.reveal !== 'waiting' || sheets.some(({ photo }) => !photo)
