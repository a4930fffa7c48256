import type { EventEmitter } from 'node:events'
import type { LedgerChange } from '../../../shared/ledger-change.ts'
import { reachesTable } from '../../../shared/ledger-change.ts'
import type { Shelf } from '../../dictionary/shelf.ts'
import type { Ledger } from '../../ledger/open.ts'
import { Store } from '../../ledger/store.ts'
import type { Touch } from '../../ledger/store.ts'
import type { Reader } from '../../reader/reader.ts'

export type RefereeEvent =
  | ({ kind: 'changed' } & LedgerChange)
  | { kind: 'progress'; sheetId: number; share: number }
  /** Something failed in the background, where there is no request to answer. */
  | { kind: 'trouble'; message: string }

/** The rooms that the use cases join. Each use case is a function that takes this first. */
export interface Referee extends Omit<Ledger, 'backup' | 'close'> {
  /** Absent where the ledger is only open to be read. */
  backup?: Ledger['backup']
  dataDir: string
  shelf: Shelf
  reader: Reader
  events: EventEmitter<{ event: [RefereeEvent] }>
  /** Run before the ledger closes. */
  onClose: (() => Promise<void> | void)[]
  close(): Promise<void>
}

/** The tables whose own rows were written. */
export function touchedTables(store: Store, touched: readonly Touch[]): Set<number> {
  const sheetIds = new Set(
    touched.flatMap(({ table, row }) => (table === 'entries' ? Number(row.sheetId) : [])),
  )
  return new Set([
    ...touched.flatMap(({ table, id, row }) => {
      if (table === 'tables') return id
      return table === 'seats' || table === 'sheets' ? Number(row.tableId) : []
    }),
    ...[...sheetIds].flatMap((id) => store.find('sheets', { id })?.tableId ?? []),
  ])
}

// From the clock, so that a window left open across a restart still sees it rise.
let revision = Date.now()

/** Writes to the ledger, all or nothing, then says what changed to whoever listens. */
export function write<Result>({ store, events }: Referee, work: () => Result): Result {
  const result = store.transact(work)
  if (store.isInTransaction || store.touched.length === 0) return result
  const touched = store.touched.splice(0)
  const kinds = [...new Set(touched.map(({ table }) => table))]
  events.emit('event', {
    kind: 'changed',
    revision: ++revision,
    kinds,
    tableIds: [...touchedTables(store, touched)],
  })
  return result
}

/** More than the largest round has. */
const tablesKept = 128

/** Keeps what is worked out from a table until a change reaches that table. Callers share the answer. */
export function perTable<Answer>(
  workOut: (referee: Referee, tableId: number) => Answer,
): (referee: Referee, tableId: number) => Answer {
  const keptBy = new WeakMap<Referee, Map<number, Answer>>()

  function startKeeping(referee: Referee): Map<number, Answer> {
    const kept = new Map<number, Answer>()
    keptBy.set(referee, kept)
    referee.events.prependListener('event', (event) => {
      if (event.kind !== 'changed') return
      for (const tableId of kept.keys()) if (reachesTable(event, tableId)) kept.delete(tableId)
    })
    return kept
  }

  return (referee, tableId) => {
    // In the middle of a change, nothing that was kept can be trusted.
    if (referee.store.touched.length > 0) return workOut(referee, tableId)
    const kept = keptBy.get(referee) ?? startKeeping(referee)
    if (!kept.has(tableId)) kept.set(tableId, workOut(referee, tableId))
    if (kept.size > tablesKept) kept.delete(kept.keys().next().value!)
    return kept.get(tableId)!
  }
}
