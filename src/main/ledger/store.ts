import type { Database, Statement } from 'better-sqlite3'
import { InputError } from '../../shared/input-error.ts'
import { message } from '../../shared/messages/message.ts'
import { belongings, homeOf, type Home } from './lineage.ts'
import { booleanColumns, jsonColumns } from './rows.ts'
import type { Change, Columns, Row, TableName } from './rows.ts'
import type { Touch } from './touch.ts'
import { Versions } from './versions.ts'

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

const noLonger = (): InputError => new InputError(message('ledger.noLonger'))

/** Typed rows in SQLite, with a way back from every write. */
export class Store {
  readonly database: Database
  readonly #statements = new Map<string, Statement>()
  readonly versions = new Versions()
  #journal: Change[] | null = null
  /** Every write since the referee last announced a change. */
  readonly touched: Touch[] = []

  constructor(database: Database) {
    this.database = database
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
    if (!row) throw noLonger()
    return row
  }

  #stored(table: TableName, id: number): Values {
    const row = this.#prepare(`SELECT * FROM ${table} WHERE id = ?`).get(id) as Values | undefined
    if (!row) throw noLonger()
    return row
  }

  #touch(table: TableName, row: Values, only?: string[]): void {
    const home = homeOf(table, row, (sql, id) => this.#prepare(sql).get(id) as Home | undefined)
    const touch = { table, id: Number(row.id), row, home, only, isRecorded: this.isRecording }
    this.touched.push(touch)
    this.versions.note(touch)
  }

  insert<T extends TableName>(table: T, columns: Columns[T]): number {
    const given = givenColumns(columns)
    const names = given.map(([column]) => column).join(', ')
    const sql = `INSERT INTO ${table} (${names}) VALUES (${given.map(() => '?').join(', ')})`
    const values = given.map(encode)
    const id = Number(this.#prepare(sql).run(...values).lastInsertRowid)
    this.#journal?.push({ table, id, columns: null })
    this.#touch(table, { ...Object.fromEntries(given.map(([column], at) => [column, values[at]])), id })
    return id
  }

  update<T extends TableName>(table: T, id: number, columns: Partial<Columns[T]>): void {
    // Compared as they are stored, so that a round's verdicts are not parsed just to be replaced.
    const before = this.#stored(table, id)
    const given = givenColumns(columns).map((column) => [column[0], encode(column)] as const)
    const changed = given.filter(([column, value]) => value !== before[column])
    if (changed.length === 0) return
    const assignments = changed.map(([column]) => `${column} = ?`).join(', ')
    this.#prepare(`UPDATE ${table} SET ${assignments} WHERE id = ?`).run(
      ...changed.map(([, value]) => value),
      id,
    )
    // The reader writes to entries between steps, so an answer that agreed with it must still bring its own text.
    const restored = table === 'entries' ? given : changed
    this.#journal?.push({
      table,
      id,
      columns: decode(Object.fromEntries(restored.map(([column]) => [column, before[column]]))),
    })
    const only = changed.map(([column]) => column)
    for (const row of [before, { ...before, ...Object.fromEntries(changed) }]) this.#touch(table, row, only)
  }

  /** With all that belongs to it, which the way back restores too. */
  remove(table: TableName, id: number): void {
    const row = this.#stored(table, id)
    for (const [inner, column] of belongings[table] ?? []) {
      const ids = this.#prepare(`SELECT id FROM ${inner} WHERE ${column} = ? ORDER BY id DESC`).all(id)
      for (const each of ids as { id: number }[]) this.remove(inner, each.id)
    }
    this.#touch(table, row)
    this.#journal?.push({ table, id, columns: decode({ ...row }), whole: true })
    this.#prepare(`DELETE FROM ${table} WHERE id = ?`).run(id)
  }

  /** All or nothing, and on disk when it returns. */
  transact<Result>(work: () => Result): Result {
    const touchedBefore = this.touched.length
    try {
      return this.database.transaction(work)()
    } catch (error) {
      this.touched.length = touchedBefore
      this.versions.noteAll()
      throw error
    }
  }

  get isRecording(): boolean {
    return this.#journal !== null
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
  revert(changes: readonly Change[], mayGo: (change: Change) => boolean): Change[] {
    return this.record(() => {
      for (const change of changes.toReversed()) {
        const { table, id, columns, whole } = change
        const exists = this.#prepare(`SELECT 1 FROM ${table} WHERE id = ?`).get(id) !== undefined
        if (whole && !exists) {
          this.insert(table, columns as Columns[TableName])
          this.touched.at(-1)!.isPutBack = true
        } else if (exists && columns) this.update(table, id, columns)
        else if (exists && mayGo(change)) this.remove(table, id)
      }
    })
  }
}
