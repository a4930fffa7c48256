import type { Setup } from '../../../shared/round.ts'
import type { JudgedEntry } from '../../../shared/verdicts/verdict.ts'
import type { Referee } from '../core/referee.ts'
import type { TableRecord } from '../core/table-record.ts'
import type { Best, PlayedTable } from '../records/best.ts'

/** What a game adds to its rules where a ledger is kept. */
export interface RefereeGame<S extends Setup = Setup> {
  /** Whatever would make the photos read differently. Its hash is stored with each sheet. */
  readingFacts(record: TableRecord, setup: S): unknown[]
  /** Called when a player has joined or left a table. */
  reseat?(referee: Referee, record: TableRecord): void
  /** Works out entries that are about to be handed in, a little at a time, where judging them at once is slow. */
  prejudge?(record: TableRecord, setup: S, playerId: number, texts: string[]): Promise<void>
  /** Throws unless an entry that is being allowed can have been meant as this. */
  checkMeaning(entry: JudgedEntry, meant: string): void
  bestEntries(referee: Referee, playerId: number, tables: PlayedTable[]): Best[]
}
