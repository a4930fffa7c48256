import type { Database } from 'better-sqlite3'
import { faultOf } from './faults.ts'
import { jsonColumns } from './rows.ts'

export const formatOf = (database: Database): number =>
  database.pragma('user_version', { simple: true }) as number

export const tableNames = (database: Database): string[] =>
  database
    .prepare<[], string>(`SELECT format('"%w"', name) FROM sqlite_schema WHERE type = 'table'`)
    .pluck()
    .all()

/** False where the check, or SQLite in the course of it, finds damage. Any other failure is thrown. */
export function passes(check: () => boolean): boolean {
  try {
    return check()
  } catch (error) {
    if (faultOf(error) === 'damaged') return false
    throw error
  }
}

/** Reads the schema and both ends of each table, which takes no longer in a large ledger. */
export function looksSound(database: Database): boolean {
  const tables = tableNames(database)
  for (const table of tables) {
    for (const order of ['ASC', 'DESC']) {
      database.prepare(`SELECT * FROM ${table} ORDER BY rowid ${order} LIMIT 1`).get()
    }
  }
  return formatOf(database) > 0 && tables.length > 0
}

/** SQLite's own check does not look inside a value. */
function holdsJson(database: Database, table: string): boolean {
  const columns = database.prepare(`SELECT * FROM ${table}`).columns()
  const broken = columns
    .filter(({ name }) => jsonColumns.has(name))
    .map(({ name }) => `NOT json_valid(${name})`)
  return broken.length === 0 || !database.prepare(`SELECT 1 FROM ${table} WHERE ${broken.join(' OR ')}`).get()
}

export const hasOrphans = (database: Database): boolean =>
  database.prepare('PRAGMA foreign_key_check').get() !== undefined

/** Reads every page. */
export const isSound = (database: Database): boolean =>
  looksSound(database) &&
  database.pragma('integrity_check(1)', { simple: true }) === 'ok' &&
  !hasOrphans(database) &&
  tableNames(database).every((table) => holdsJson(database, table))

export function withDatabase<Result>(database: Database, work: (database: Database) => Result): Result {
  try {
    return work(database)
  } finally {
    database.close()
  }
}
