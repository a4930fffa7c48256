import type { RoundPlayer } from '../../../shared/round.ts'
import type { EntryText, SeatRecord } from '../../ledger/queries/play.ts'
import { seatsAt, tablesOf } from '../../ledger/queries/play.ts'
import { sheetsAt, uploadsAt, type SheetRecord, type UploadRecord } from '../../ledger/queries/sheets.ts'
import type { EntryState, Row, SheetQuery } from '../../ledger/rows.ts'
import type { Store } from '../../ledger/store.ts'
import { kept, tableVersion } from './kept.ts'
import type { Referee } from './referee.ts'

/** A table's rows, with the round and the tournament that it is played in. */
export interface TableRecord {
  tournament: Row<'tournaments'>
  round: Row<'rounds'>
  table: Row<'tables'>
  seats: SeatRecord[]
  sheets: SheetRecord[]
  /** Photos from phones that have not been cut into sheets. */
  uploads: UploadRecord[]
}

/** A query lapses while its twin is removed, or once the sheet is with the player whom it names. */
const openQueries = (store: Store, { queries, playerId }: SheetRecord): SheetQuery[] | undefined =>
  queries?.filter((query) => {
    if (query.kind === 'twin')
      return store.find('sheets', { id: query.sheetId, removed: false }) !== undefined
    return query.kind !== 'name' || query.playerId !== playerId
  })

const keptTable = kept(tableVersion, ({ store }, tableId): TableRecord => {
  const table = store.get('tables', tableId)
  const round = store.get('rounds', table.roundId)
  return {
    tournament: store.get('tournaments', round.tournamentId),
    round,
    table,
    seats: seatsAt(store, tableId),
    sheets: sheetsAt(store, tableId),
    uploads: uploadsAt(store, tableId).filter(({ status }) => status !== 'read'),
  }
})

export function loadTable(referee: Referee, tableId: number): TableRecord {
  const record = keptTable(referee, tableId)
  // A twin may lie at another table, so this part is never kept.
  const sheets = record.sheets.map((sheet) => ({
    ...sheet,
    queries: openQueries(referee.store, sheet) ?? null,
  }))
  return { ...record, sheets }
}

export const loadTables = (referee: Referee, roundId: number): TableRecord[] =>
  tablesOf(referee.store, roundId).map(({ id }) => loadTable(referee, id))

export type ShownEntry = Row<'entries'> & { state: Exclude<EntryState, 'superseded'> }

/** In the order of the sheet. Readings take longer to parse than to judge. */
export const entriesOf = kept(
  ({ store }, sheetId) => store.versions.ofEntries(sheetId),
  ({ store }, sheetId): readonly ShownEntry[] =>
    store
      .all('entries', { sheetId })
      .filter((entry): entry is ShownEntry => entry.state !== 'superseded')
      .sort((a, b) => a.position - b.position),
  { most: 48 },
)

export const isListed = ({ state }: EntryText): boolean => ['sure', 'unsure', 'confirmed'].includes(state)

/** Its writer has said what it is, and the game master has yet to look. */
export const hasOpenClaim = ({ state, claim }: EntryText): boolean =>
  Boolean(claim) && state !== 'confirmed' && state !== 'dropped'

export const playersAt = ({ seats }: TableRecord): Omit<RoundPlayer, 'entries'>[] =>
  seats
    .filter((seat) => seat.playing)
    .map(({ playerId, name, options }) => ({ id: playerId, name, ...options }))

export const hasDoubtfulDice = ({ table }: TableRecord): boolean =>
  Boolean(table.tray?.doubts.length || table.otherTray)

/** The reader has yet to get through what was handed in. */
export const isReading = ({ sheets, uploads }: TableRecord): boolean =>
  [...sheets, ...uploads].some(({ status }) => status === 'waiting')

/** A sheet whose entries are not all in the judging yet, or may be there wrongly. */
export const isPending = (sheet: SheetRecord): boolean =>
  sheet.playerId === null || sheet.status !== 'read' || Boolean(sheet.queries?.length)

export const hasPendingSheets = ({ sheets, uploads }: TableRecord): boolean =>
  uploads.length > 0 || sheets.some(isPending)

/** Whether a sheet or a photo has come for this player, unless it was unreadable. */
export const hasHandedIn = ({ sheets, uploads }: TableRecord, playerId: number): boolean =>
  [...sheets, ...uploads].some((each) => each.playerId === playerId && each.status !== 'failed')

/** With an hourglass the timer never starts, so a typed list also shows that play is over. A photo may be of anything. */
export const mayShowDice = ({ round, table, sheets }: TableRecord): boolean =>
  !round.rules.timed ||
  round.timer.state !== 'ready' ||
  table.reveal !== 'waiting' ||
  sheets.some(({ photo }) => !photo)
