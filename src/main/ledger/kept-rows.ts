import type { Database, Statement } from 'better-sqlite3'
import type { Row } from './rows.ts'

/** Enough for the tables that are being looked at, without holding a whole tournament in memory. */
const mostKept = { tables: 8, sheets: 48 }

/** The one that has gone unused for longest makes room. */
function keptIn<Value>(kept: Map<number, Value>, most: number, id: number, load: () => Value): Value {
  const value = kept.get(id) ?? load()
  kept.delete(id)
  kept.set(id, value)
  if (kept.size > most) kept.delete(kept.keys().next().value!)
  return value
}

/** Verdicts and readings take longer to parse than to judge, so their rows are kept until they may have changed. */
export class KeptRows {
  readonly #database: Database
  readonly #tables = new Map<number, Row<'tables'>>()
  readonly #entries = new Map<number, readonly Row<'entries'>[]>()
  #counters?: Statement<[], { changes: number; version: number }>
  #expected = { changes: 0, version: 0 }

  constructor(database: Database) {
    this.#database = database
  }

  table(id: number, load: () => Row<'tables'>): Row<'tables'> {
    this.#noticeOtherWrites()
    return keptIn(this.#tables, mostKept.tables, id, load)
  }

  entries(sheetId: number, load: () => Row<'entries'>[]): readonly Row<'entries'>[] {
    this.#noticeOtherWrites()
    return keptIn(this.#entries, mostKept.sheets, sheetId, load)
  }

  /** The store has written one row. */
  countWrite(): void {
    this.#expected.changes++
  }

  forgetTable(id: number): void {
    this.#tables.delete(id)
  }

  forgetEntries(sheetId: number): void {
    this.#entries.delete(sheetId)
  }

  forgetAll(): void {
    this.#tables.clear()
    this.#entries.clear()
  }

  /** A cascade, a statement that went round the store, or another connection may have changed any row. */
  #noticeOtherWrites(): void {
    this.#counters ??= this.#database.prepare(
      'SELECT total_changes() AS changes, data_version AS version FROM pragma_data_version',
    )
    const now = this.#counters.get()!
    if (now.changes !== this.#expected.changes || now.version !== this.#expected.version) this.forgetAll()
    this.#expected = now
  }
}
