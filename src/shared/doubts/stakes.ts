import type { Round } from '../round.ts'
import type { RoundResult } from '../verdicts/verdict.ts'
import type { Belief } from './beliefs.ts'

/** Whose score can change: a player's, or that of the team of which the player is the first. */
export interface Scorer {
  player: number
  team?: string
}

/** The points that each scorer has or gains. */
export type Points = readonly number[]

/** One way in which an answer could change the scores. */
export interface Swing {
  chance: number
  points: Points
}

/** How one game works out what hangs on an entry. */
export interface StakeModel {
  /** Whether the text would be a valid answer of this player, if nobody else had it. */
  counts(player: number, text: string): boolean
  /** Whether the judge leaves the text undecided until a person has seen it, as it does any penalty. */
  needsPerson(player: number, text: string): boolean
  /** What an answer could change from judging the entry as `lead`. Ink that is none of the candidates is left out. */
  swings(belief: Belief, lead: string): Swing[]
  /** The chance that the entry is something unforeseen. */
  unforeseen(belief: Belief, lead: string): number
}

/** A chance too small to be worth judging. */
export const negligible = 0.001

export function scorersOf({ players }: Round): Scorer[] {
  const firsts = players.filter((one) => one === players.find(({ team }) => team && team === one.team))
  return [
    ...players.map(({ id }) => ({ player: id })),
    ...firsts.map(({ id, team }) => ({ player: id, team })),
  ]
}

export const scoresOf = (scorers: Scorer[], { players, teams }: RoundResult): Points =>
  scorers.map(
    ({ player, team }) =>
      (team ? teams?.find(({ name }) => name === team) : players.find(({ id }) => id === player))?.score ?? 0,
  )

export const minus = (after: Points, before: Points): Points =>
  after.map((points, at) => points - before[at]!)

export const isNil = (points: Points): boolean => points.every((change) => change === 0)
