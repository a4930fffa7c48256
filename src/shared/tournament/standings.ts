import type { Goal } from './goal.ts'

/** Points by player id. A player who sat the round out has none. */
export type Scores = Readonly<Record<number, number>>

export interface Standing {
  playerId: number
  /** Tied players share a rank. */
  rank: number
  total: number
  /** One for each round, null where the player did not play or the round is open. */
  points: (number | null)[]
  /** The total after each round. */
  running: number[]
}

export interface Standings {
  /** Best first. */
  rows: Standing[]
  /** Empty while the tournament goes on. Only a fixed number of rounds can end in a shared win. */
  winners: number[]
  /** How many rounds it took. A correction can move the finish earlier, and later rounds then do not count. */
  decidedAfter: number | null
  /** The leaders are level at or past the target, so another round is played. */
  tieBreak: boolean
}

/** Best first. Those who are level share a rank, and keep their order. */
export function ranked<Item>(
  items: readonly Item[],
  scoreOf: (item: Item) => number,
): (Item & { rank: number })[] {
  const scores = items.map(scoreOf)
  return items
    .map((item, index) => ({ ...item, rank: 1 + scores.filter((score) => score > scores[index]!).length }))
    .sort((a, b) => a.rank - b.rank)
}

function leadersOf(totals: Map<number, number>): { leaders: number[]; lead: number } {
  const lead = Math.max(...totals.values())
  return { leaders: [...totals].filter(([, total]) => total === lead).map(([id]) => id), lead }
}

/** `rounds` holds each round's scores in order, or null for a round that is still open. */
export function computeStandings(goal: Goal, playerIds: number[], rounds: (Scores | null)[]): Standings {
  const totals = new Map<number, number>()
  const rows = playerIds.map((playerId): Standing => ({
    playerId,
    rank: 1,
    total: 0,
    points: [],
    running: [],
  }))
  const outcome: Omit<Standings, 'rows'> = { winners: [], decidedAfter: null, tieBreak: false }
  let allClosed = true

  rounds.forEach((scores, index) => {
    const counts = outcome.decidedAfter === null
    for (const row of rows) {
      const points = scores?.[row.playerId] ?? null
      row.points.push(points)
      if (counts && points !== null) totals.set(row.playerId, (row.total += points))
      row.running.push(row.total)
    }
    allClosed &&= scores !== null
    if (!counts || !allClosed) return

    const { leaders, lead } = leadersOf(totals)
    const reached = goal.kind === 'race' ? lead >= goal.target : index + 1 >= goal.rounds
    outcome.tieBreak = reached && goal.kind === 'race' && leaders.length > 1
    if (reached && !outcome.tieBreak) Object.assign(outcome, { winners: leaders, decidedAfter: index + 1 })
  })

  // Someone who has not played yet cannot lead players whose totals are negative.
  const standing = (row: Standing): number => (totals.has(row.playerId) ? row.total : Number.MIN_SAFE_INTEGER)
  return { rows: ranked(rows, standing), ...outcome }
}
