import type { Message } from '../messages/message.ts'
import type { Rulings, SeatOptions, Setup } from '../round.ts'
import type { Vocabulary } from './boggle/lexicon.ts'
import type { Deal } from './game.ts'

/** A table before anything is written. */
export interface SetTable<S extends Setup = Setup> extends Deal<S> {
  seats: readonly SeatOptions[]
  rulings?: Rulings
}

/** What is printed beside the dice. */
export interface WorksheetText {
  /** What to find or to make. */
  task: Message
  rule: Message
  /** It gives no solution away, and `path` has its dice. */
  example?: { text: Message; path: number[] }
  /** Dice that are the target. */
  ringed?: readonly number[]
  /** The target words, for a teacher who wants them printed. */
  words?: string[]
}

export interface KeyPart {
  heading: Message
  /** Written on one sheet, they would all score. */
  answers: string[]
  note?: Message
}

/** How a game is put on paper. It searches, so it is slow. */
export interface WorksheetGame<S extends Setup = Setup> {
  textOf(table: SetTable<S>, seat: SeatOptions, vocabulary?: Vocabulary): WorksheetText
  keyOf(table: SetTable<S>, vocabulary?: Vocabulary): KeyPart[]
}
