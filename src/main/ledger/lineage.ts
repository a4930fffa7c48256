// What belongs to what: tournament → round → table → upload → sheet → entry.
import type { TableName } from './rows.ts'

/** The rows that go when a row goes, by the column that names it. */
export const belongings: Partial<Record<TableName, [table: TableName, column: string][]>> = {
  rounds: [
    ['rulings', 'roundId'],
    ['tables', 'roundId'],
  ],
  tables: [
    ['uploads', 'tableId'],
    ['sheets', 'tableId'],
    ['seats', 'tableId'],
  ],
  uploads: [
    ['jobs', 'uploadId'],
    ['sheets', 'uploadId'],
  ],
  sheets: [
    ['jobs', 'sheetId'],
    ['entries', 'sheetId'],
    ['pages', 'id'],
  ],
}

/** The id of a row itself, and of each row that it belongs to. */
export type Home = Partial<Record<'tournaments' | 'rounds' | 'tables' | 'uploads' | 'sheets', number>>

type Ids = Record<string, unknown>
type Query = (sql: string, id: unknown) => Home | undefined

const ofRound = 'tournamentId AS tournaments, rounds.id AS rounds'
const fromTables = 'tables JOIN rounds ON rounds.id = roundId'

export function homeOf(table: TableName, row: Ids, query: Query): Home {
  const atTable = (id: unknown) =>
    query(`SELECT ${ofRound}, tables.id AS tables FROM ${fromTables} WHERE tables.id = ?`, id)
  const onSheet = (id: unknown) =>
    query(
      `SELECT ${ofRound}, tableId AS tables, uploadId AS uploads, sheets.id AS sheets
       FROM ${fromTables} JOIN sheets ON tables.id = tableId WHERE sheets.id = ?`,
      id,
    )
  const inUpload = (id: unknown) =>
    query(
      `SELECT ${ofRound}, tableId AS tables, uploads.id AS uploads
       FROM ${fromTables} JOIN uploads ON tables.id = tableId WHERE uploads.id = ?`,
      id,
    )
  const homes: Partial<Record<TableName, () => object | undefined>> = {
    tournaments: () => ({ tournaments: row.id }),
    entrants: () => ({ tournaments: row.tournamentId }),
    rounds: () => ({ tournaments: row.tournamentId, rounds: row.id }),
    rulings: () => ({ tournaments: row.tournamentId, rounds: row.roundId }),
    tables: () => ({ ...query(`SELECT ${ofRound} FROM rounds WHERE id = ?`, row.roundId), tables: row.id }),
    seats: () => atTable(row.tableId),
    uploads: () => ({ ...atTable(row.tableId), uploads: row.id }),
    sheets: () => ({ ...atTable(row.tableId), uploads: row.uploadId, sheets: row.id }),
    pages: () => onSheet(row.id),
    entries: () => onSheet(row.sheetId),
    jobs: () => (row.sheetId ? onSheet(row.sheetId) : inUpload(row.uploadId)),
  }
  return Object.fromEntries(Object.entries(homes[table]?.() ?? {}).filter(([, id]) => id))
}
