import type { EventEmitter } from 'node:events'
import type { Shelf } from '../../dictionary/shelf.ts'
import type { Ledger } from '../../ledger/open.ts'
import type { Reader } from '../../reader/reader.ts'
import type { ReadingQueue } from '../sheets/reading-queue.ts'

export type RefereeEvent =
  | { kind: 'changed' }
  | { kind: 'progress'; sheetId: number; share: number }
  /** Something failed in the background, where there is no request to answer. */
  | { kind: 'trouble'; message: string }

/** The rooms that the use cases join. Each use case is a function that takes this first. */
export interface Referee extends Omit<Ledger, 'close'> {
  dataDir: string
  shelf: Shelf
  reader: Reader
  queue: ReadingQueue
  events: EventEmitter<{ event: [RefereeEvent] }>
  /** Run before the ledger closes. */
  onClose: (() => Promise<void> | void)[]
  close(): Promise<void>
}

/** Writes to the ledger, all or nothing, then tells every window and the reader. */
export function write<Result>(referee: Referee, work: () => Result): Result {
  const result = referee.store.transact(work)
  referee.events.emit('event', { kind: 'changed' })
  referee.queue.wake()
  return result
}
