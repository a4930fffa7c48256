import type { Decision } from '../round.ts'

export const verdicts = [
  'unsure',
  'too-short',
  'not-on-board',
  'not-a-word',
  'wrong',
  'idle',
  'repeat',
  'shared',
  'scored',
] as const
export type Verdict = (typeof verdicts)[number]

export interface JudgedEntry {
  id: number
  text: string
  verdict: Verdict
  points: number
  reason: string
  /** What a ruling covers: entries with the same subject are the same word or the same calculation. */
  subject: string
  /** The dice it uses, counted by rows from 0. For a word that is not on the board, as far as the chain goes. */
  path?: number[]
  /** The other players who have it. */
  sharedWith?: number[]
  /** The entry that it repeats. */
  repeatOf?: number
  /** A calculation worked out, one step a line. */
  working?: string[]
  /** The calculation with the brackets that would make it right. */
  bracketed?: string
  /** The game master's ruling, where it changed the verdict. */
  ruled?: Decision
}

export interface JudgedPlayer {
  id: number
  name: string
  /** Includes the bonus. */
  score: number
  bonus: number
  entries: JudgedEntry[]
}

export interface RoundResult {
  /** Some entry is still unsure. */
  provisional: boolean
  players: JudgedPlayer[]
}
