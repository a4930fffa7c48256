import type { EventEmitter } from 'node:events'
import type { LedgerChange } from '../../../shared/ledger-change.ts'
import type { Message } from '../../../shared/messages/message.ts'
import type { Words } from '../../../shared/messages/words.ts'
import type { Shelf } from '../../dictionary/shelf.ts'
import type { Ledger } from '../../ledger/open.ts'
import type { Reader } from '../../reader/reader.ts'

export const directions = ['undo', 'redo'] as const
export type Direction = (typeof directions)[number]

/** What a change did that the game master may not have expected. */
export interface Notice {
  tournamentId: number
  message: Message
  /** What takes it back. */
  reverse: { stepId: number; direction: Direction } | null
}

export type RefereeEvent =
  | ({ kind: 'changed' } & LedgerChange)
  | ({ kind: 'notice' } & Notice)
  | { kind: 'progress'; sheetId: number; share: number }
  /** Something failed in the background, where there is no request to answer. */
  | { kind: 'trouble'; message: Message }

/** The rooms that the use cases join. Each use case is a function that takes this first. */
export interface Referee extends Omit<Ledger, 'backup' | 'close'> {
  /** Absent where the ledger is only open to be read. */
  backup?: Ledger['backup']
  dataDir: string
  shelf: Shelf
  reader: Reader
  /** The window's language, for names that the referee makes up and for the files that it makes. */
  words: Words
  events: EventEmitter<{ event: [RefereeEvent]; words: [] }>
  /** Run before the ledger closes. */
  onClose: (() => Promise<void> | void)[]
  close(): Promise<void>
}
