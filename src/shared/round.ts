import type { EditionName, FoggleGame, Side } from './games/names.ts'
import type { LanguageName } from './languages/names.ts'
import type { Rules } from './rules.ts'

/** Dice faces by rows, in lower case: `a`, `qu`, or `#` for a blocked face. Always square. */
export type Board = readonly string[]

/** Sixteen digits by rows. */
export type Grid = readonly number[]

export interface BoggleSetup {
  game: 'boggle'
  edition: EditionName
  board: Board
  /** How words are spelt on the dice. English where absent. */
  language?: LanguageName
}

export interface FoggleSetup {
  game: FoggleGame
  grid: Grid
  /** `key-number`: the target. */
  key?: number
  /** `longest-row`: the number before the first target. */
  start?: number
  /** `longest-row`: the corner die that gave the start, where one did. */
  corner?: number
  /** `lure` with quarter turns: the player who finished first. */
  firstToFinish?: number
  /** What was entered for another of the games, in case the round is changed back to it. */
  aside?: Pick<FoggleSetup, 'key' | 'start' | 'corner'>
}

/** What lies on the table. */
export type Setup = BoggleSetup | FoggleSetup

/** What sets one player apart in a round. */
export interface SeatOptions {
  /** Teammates never strike out each other. */
  team?: string
  /** Boggle: a handicap. */
  minLength?: number
  /** Boggle: a handicap. Their shared words score for them, and are still struck from the others' lists. */
  keepsShared?: boolean
  /** A handicap: how much longer than the others they may write. */
  extraSeconds?: number
  /** `own-key`: this player's target. */
  key?: number
  /** `lure`: where the player sits. */
  side?: Side
  /** `lure` with quarter turns: the later rows of four digits, up to three. */
  rows?: number[][]
  /** Foggle: what was entered for another of the games. */
  aside?: Pick<SeatOptions, 'key' | 'side' | 'rows'> & { finishedFirst?: boolean }
}

export interface Written {
  /** Unique in the round. */
  id: number
  text: string
  /** The reading needs a person's look. */
  unsure?: boolean
  /** Read from a photo and not confirmed by a person, so it must never cost a penalty. */
  machineRead?: boolean
  /** Foggle: what the game master says that it was meant to be. It counts while the entry is allowed. */
  meant?: string
  /** Foggle: it starts like the bullets or numbers of its list, and yet is true only with that start. */
  markUnclear?: boolean
}

export type TypedEntry = Pick<Written, 'text' | 'markUnclear'>

export interface RoundPlayer extends SeatOptions {
  id: number
  name: string
  entries: readonly Written[]
}

export const decisions = ['allow', 'refuse'] as const
export type Decision = (typeof decisions)[number]

/** The game master's rulings, by the `subject` of the entries they cover. */
export type Rulings = ReadonlyMap<string, Decision>

export interface TeamFinds {
  name: string
  /** Each word or solution that scored, once, with its points. */
  finds: [identity: string, points: number][]
}

export interface Round<S extends Setup = Setup> {
  setup: S
  rules: Rules
  players: readonly RoundPlayer[]
  rulings?: Rulings
  /** What teams have scored with on these dice at other tables. It moves no verdict, only what a doubt puts at stake. */
  teamsElsewhere?: readonly TeamFinds[]
}
