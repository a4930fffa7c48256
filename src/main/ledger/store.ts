import type { Database, Statement } from 'better-sqlite3'
import { InputError } from '../../shared/input-error.ts'
import type { RoundResult } from '../../shared/verdicts/verdict.ts'
import { KeptRows } from './kept-rows.ts'
import { booleanColumns, jsonColumns } from './rows.ts'
import type { Change, Columns, Row, TableName } from './rows.ts'

type Values = Record<string, unknown>

function encode([column, value]: [string, unknown]): unknown {
  if (value === null) return null
  if (jsonColumns.has(column)) return JSON.stringify(value)
  return booleanColumns.has(column) ? Number(value) : value
}

function parseStored(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch (cause) {
    throw Object.assign(new Error('A stored value is not JSON', { cause }), { code: 'SQLITE_CORRUPT' })
  }
}

function decode(row: Values): Values {
  for (const column in row) {
    const value = row[column]
    if (jsonColumns.has(column) && typeof value === 'string') row[column] = parseStored(value)
    else if (booleanColumns.has(column)) row[column] = value === 1
  }
  return row
}

function givenColumns(values: object): [string, unknown][] {
  const given = Object.entries(values).filter(([, value]) => value !== undefined)
  // Values are always bound, but names are written into the SQL, and an imported file supplies some.
  const odd = given.find(([column]) => !/^[a-z]+$/i.test(column))
  if (odd) throw new Error(`Not a column: ${odd[0]}`)
  return given
}

const noLongerAmong = (table: TableName): InputError =>
  new InputError(`That is no longer among the ledger's ${table}.`)

/** A row that was written, with the stored values that say where it belongs. */
export interface Touch {
  table: TableName
  id: number
  row: Values
  /** The columns that an update changed. */
  only?: string[]
}

/** Typed rows in SQLite, with a way back from every write. */
export class Store {
  readonly database: Database
  readonly #statements = new Map<string, Statement>()
  readonly #kept: KeptRows
  #journal: Change[] | null = null
  /** Every write since the referee last announced a change. */
  readonly touched: Touch[] = []

  constructor(database: Database) {
    this.database = database
    this.#kept = new KeptRows(database)
  }

  #prepare(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.database.prepare(sql)
    this.#statements.set(sql, statement)
    return statement
  }

  /** For the ledger's own queries. */
  query<Result>(sql: string, ...parameters: unknown[]): Result[] {
    return (this.#prepare(sql).all(...parameters) as Values[]).map(decode) as Result[]
  }

  /** Oldest first. */
  all<T extends TableName>(table: T, where: Partial<Row<T>> = {}): Row<T>[] {
    const given = givenColumns(where)
    const conditions = given.map(([column]) => `${column} IS ?`).join(' AND ') || 'TRUE'
    return this.query(`SELECT * FROM ${table} WHERE ${conditions} ORDER BY id`, ...given.map(encode))
  }

  find<T extends TableName>(table: T, where: Partial<Row<T>>): Row<T> | undefined {
    return this.all(table, where)[0]
  }

  get<T extends TableName>(table: T, id: number): Row<T> {
    const row = this.find(table, { id } as Partial<Row<T>>)
    if (!row) throw noLongerAmong(table)
    return row
  }

  /** Callers share the row, and must not change it. */
  sharedTable(id: number): Row<'tables'> {
    return this.#kept.table(id, () => this.get('tables', id))
  }

  /** A sheet's entries in their order. Callers share them, and must not change them. */
  sharedEntries(sheetId: number): readonly Row<'entries'>[] {
    return this.#kept.entries(sheetId, () =>
      this.all('entries', { sheetId }).sort((a, b) => a.position - b.position),
    )
  }

  /** An update whose `result` is shared from then on as it is, and not parsed back. */
  storeResult(id: number, columns: Partial<Columns['tables']> & { result: RoundResult | null }): void {
    const row = decode({ ...this.#update('tables', id, columns), result: columns.result })
    this.#kept.forgetTable(id)
    this.#kept.table(id, () => row as unknown as Row<'tables'>)
  }

  /** After a statement has written one row. */
  #wrote(...touches: Touch[]): void {
    this.touched.push(...touches)
    this.#kept.countWrite()
    for (const { table, id, row } of touches) {
      if (table === 'tables') this.#kept.forgetTable(id)
      if (table === 'entries') this.#kept.forgetEntries(Number(row.sheetId))
    }
  }

  insert<T extends TableName>(table: T, columns: Columns[T]): number {
    const given = givenColumns(columns)
    const names = given.map(([column]) => column).join(', ')
    const sql = `INSERT INTO ${table} (${names}) VALUES (${given.map(() => '?').join(', ')})`
    const id = Number(this.#prepare(sql).run(...given.map(encode)).lastInsertRowid)
    this.#journal?.push({ table, id, columns: null })
    this.#wrote({ table, id, row: columns as Values })
    return id
  }

  update<T extends TableName>(table: T, id: number, columns: Partial<Columns[T]>): void {
    this.#update(table, id, columns)
  }

  /** Returns the row as it is now stored. */
  #update(table: TableName, id: number, columns: object): Values {
    // Compared as they are stored, so that a round's verdicts are not parsed just to be replaced.
    const before = this.#prepare(`SELECT * FROM ${table} WHERE id = ?`).get(id) as Values | undefined
    if (!before) throw noLongerAmong(table)
    const changed = givenColumns(columns)
      .map((given) => [given[0], encode(given)] as const)
      .filter(([column, value]) => value !== before[column])
    if (changed.length === 0) return before
    const assignments = changed.map(([column]) => `${column} = ?`).join(', ')
    this.#prepare(`UPDATE ${table} SET ${assignments} WHERE id = ?`).run(
      ...changed.map(([, value]) => value),
      id,
    )
    const restore = Object.fromEntries(changed.map(([column]) => [column, before[column]]))
    this.#journal?.push({ table, id, columns: decode(restore) })
    const after = { ...before, ...Object.fromEntries(changed) }
    // Both ends, since a seat or a sheet may move to another table.
    this.#wrote(...[before, after].map((row) => ({ table, id, row, only: Object.keys(restore) })))
    return after
  }

  /** The way back restores this row alone, not the rows that belonged to it. */
  remove(table: TableName, id: number): void {
    const row: Values = { ...this.get(table, id) }
    this.#journal?.push({ table, id, columns: row, whole: true })
    this.#prepare(`DELETE FROM ${table} WHERE id = ?`).run(id)
    this.#wrote({ table, id, row })
  }

  /** All or nothing, and on disk when it returns. */
  transact<Result>(work: () => Result): Result {
    const touchedBefore = this.touched.length
    try {
      return this.database.transaction(work)()
    } catch (error) {
      this.touched.length = touchedBefore
      this.#kept.forgetAll()
      throw error
    }
  }

  get isInTransaction(): boolean {
    return this.database.inTransaction
  }

  /** Runs the work and returns its way back, for `revert`. */
  record(work: () => void): Change[] {
    const changes: Change[] = []
    this.#journalling(changes, work)
    return changes
  }

  /** Runs work that a surrounding `record` must not take back. */
  unrecorded<Result>(work: () => Result): Result {
    return this.#journalling(null, work)
  }

  #journalling<Result>(journal: Change[] | null, work: () => Result): Result {
    const outer = this.#journal
    this.#journal = journal
    try {
      return work()
    } finally {
      this.#journal = outer
    }
  }

  /** Takes the changes back, and returns the way to make them again. Rows that have since gone stay gone. */
  revert(changes: readonly Change[]): Change[] {
    return this.record(() => {
      for (const { table, id, columns, whole } of changes.toReversed()) {
        const exists = this.find(table, { id }) !== undefined
        if (whole && !exists) this.insert(table, columns as Columns[TableName])
        else if (exists && columns) this.update(table, id, columns)
        else if (exists) this.remove(table, id)
      }
    })
  }
}
