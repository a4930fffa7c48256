import type { Round } from '../round.ts'
import { addedToTeam } from '../tournament/teams.ts'
import type { RoundResult } from '../verdicts/verdict.ts'
import type { Belief } from './beliefs.ts'

/** Whose score can change: a player's, or that of the team of which the player is the first. */
export interface Scorer {
  player: number
  team?: string
}

/** The points that each scorer has or gains. */
export type Points = readonly number[]

/** A change in the scores, and its chance. */
export interface Swing {
  chance: number
  points: Points
}

/** How one game works out what hangs on an entry. */
export interface StakeModel {
  /** Whether the text would be a valid answer of this player, if nobody else had it. */
  counts(player: number, text: string): boolean
  /**
   * The chance that an answer changes any score, with the likeliest such change. The entry is judged as `lead`,
   * which counts for nothing yet if it `isPending`.
   */
  stakeOf(belief: Belief, lead: string, isPending: boolean): Swing
  /** The chance that the entry is none of its candidates. */
  unforeseen(belief: Belief): number
}

export function scorersOf({ players }: Round): Scorer[] {
  const firsts = players.filter((one) => one === players.find(({ team }) => team && team === one.team))
  return [
    ...players.map(({ id }) => ({ player: id })),
    ...firsts.map(({ id, team }) => ({ player: id, team })),
  ]
}

/** What the standings count of a table: for a team, only what it does not have at another table too. */
export const scoresOf = (
  scorers: Scorer[],
  { players, teams }: RoundResult,
  { teamsElsewhere = [] }: Round,
): Points =>
  scorers.map(({ player, team }) => {
    if (!team) return players.find(({ id }) => id === player)?.score ?? 0
    const judged = teams?.find(({ name }) => name === team)
    return judged ? addedToTeam(judged, teamsElsewhere) : 0
  })

export const minus = (after: Points, before: Points): Points =>
  after.map((points, at) => points - before[at]!)

export const isNil = (points: Points): boolean => points.every((change) => change === 0)

/** The chance of changing a score from which a look is worth a person's time. */
export const askFrom = 0.03
