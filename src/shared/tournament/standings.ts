import type { Arrangement } from './arrangement.ts'
import type { Goal } from './goal.ts'

/** Points by player id. A player who sat the round out, or was absent, has none. */
export type Scores = Readonly<Record<number, number>>

/** What a table gives to ranks and ratings. Whoever handed nothing in was absent, and did not score 0. */
export const tableScores = (players: readonly { id: number; score: number; absent?: boolean }[]): Scores =>
  Object.fromEntries(players.filter(({ absent }) => !absent).map(({ id, score }) => [id, score]))

/** Someone who plays alone has no place to earn. */
export const isContest = (scores: Scores): boolean => Object.keys(scores).length > 1

export interface ScoredRound {
  /** Each table's scores, or null while it is open. */
  tables: readonly { scores: Scores | null }[]
  isFinal?: boolean
}

export interface Tally {
  total: number
  /** One for each round, null where the player did not play or the round is open. */
  points: (number | null)[]
  /** The total after each round. */
  running: number[]
}

export interface Standing extends Tally {
  playerId: number
  /** Tied players share a rank. */
  rank: number
  /** Place points, where the standings count places at the table. */
  places?: Tally
  /** A finalist's points in the final, which are in no total. */
  final?: number
}

export interface Standings {
  /** Best first. */
  rows: Standing[]
  /** Empty while the tournament goes on. Only a fixed number of rounds, or a final, can end in a shared win. */
  winners: number[]
  /** How many rounds it took. A correction can move the finish earlier, and later rounds then do not count. */
  decidedAfter: number | null
  /** How many rounds the totals hold, once the goal is reached. With no winners yet, the final is due. */
  reachedAfter: number | null
  /** The leaders are level at or past the target, so another round is played. */
  tieBreak: boolean
}

/** What a player's rank and the race's target go by. */
export const rankedTally = (row: Standing): Tally => row.places ?? row

/** Best first, by a score, or by several of which each breaks the ties of the one before. Those who are level share a rank, and keep their order. */
export function ranked<Item>(
  items: readonly Item[],
  scoreOf: (item: Item) => number | number[],
): (Item & { rank: number })[] {
  const compare = (a: number[], b: number[]): number =>
    b.map((score, at) => score - a[at]!).find(Boolean) ?? 0
  const sorted = items
    .map((item) => ({ item, scores: [scoreOf(item)].flat() }))
    .sort((a, b) => compare(a.scores, b.scores))
  let rank = 1
  return sorted.map(({ item, scores }, index) => {
    if (index > 0 && compare(sorted[index - 1]!.scores, scores) !== 0) rank = index + 1
    return { ...item, rank }
  })
}

/** Null until every table is closed. */
function closedTables({ tables }: ScoredRound): Scores[] | null {
  const closed = tables.map(({ scores }) => scores).filter((scores) => scores !== null)
  return closed.length === tables.length ? closed : null
}

function placePoints(tables: Scores[]): Scores[] {
  const first = Math.max(...tables.map((scores) => Object.keys(scores).length))
  // Where nobody has an opponent, a race by places must still be able to end.
  return (first > 1 ? tables.filter(isContest) : tables).map((scores) =>
    Object.fromEntries(
      ranked(
        Object.entries(scores).map(([id, score]) => ({ id, score })),
        ({ score }) => score,
      ).map(({ id, rank }) => [id, first + 1 - rank]),
    ),
  )
}

export const emptyTally = (): Tally => ({ total: 0, points: [], running: [] })

export function addRound(tally: Tally, points: number | null, counts: boolean): void {
  tally.points.push(points)
  if (counts) tally.total += points ?? 0
  tally.running.push(tally.total)
}

const merged = (tables: Scores[]): Scores => Object.assign({}, ...tables) as Scores

/** `rounds` are in the order of play. */
export function computeStandings(
  goal: Goal,
  playerIds: number[],
  rounds: readonly ScoredRound[],
  { ranking = 'points', finalists = null }: Partial<Arrangement> = {},
): Standings {
  const rows = playerIds.map((playerId): Standing => ({
    playerId,
    rank: 1,
    ...emptyTally(),
    ...(ranking === 'places' && { places: emptyTally() }),
  }))
  const outcome: Omit<Standings, 'rows' | 'winners'> = {
    decidedAfter: null,
    reachedAfter: null,
    tieBreak: false,
  }
  const played = new Set<Standing>()
  // Someone who has not played yet cannot lead players whose totals are negative.
  const rank = (): Standing[] =>
    ranked(rows, (row) => [
      Number(row.final !== undefined),
      row.final ?? 0,
      Number(played.has(row)),
      rankedTally(row).total,
      row.total,
    ])
  let [allClosed, counted] = [true, 0]

  rounds.forEach((round, index) => {
    const tables = closedTables(round)
    const scores = merged(tables ?? [])
    const places = ranking === 'places' ? merged(placePoints(tables ?? [])) : {}
    const counts = outcome.reachedAfter === null && !round.isFinal
    for (const row of rows) {
      addRound(row, scores[row.playerId] ?? null, counts)
      if (row.places) addRound(row.places, places[row.playerId] ?? null, counts)
      if (counts && row.playerId in scores) played.add(row)
    }
    if (round.isFinal && tables && outcome.reachedAfter !== null && outcome.decidedAfter === null) {
      for (const row of rows) if (row.playerId in scores) row.final = scores[row.playerId]
      outcome.decidedAfter = index + 1
    }
    if (!counts) return
    counted++
    allClosed &&= tables !== null
    if (!allClosed) return

    const isReached =
      goal.kind === 'race'
        ? [...played].some((row) => rankedTally(row).total >= goal.target)
        : counted >= goal.rounds
    outcome.tieBreak = isReached && goal.kind === 'race' && !finalists && rank()[1]?.rank === 1
    if (!isReached || outcome.tieBreak) return
    outcome.reachedAfter = index + 1
    if (!finalists) outcome.decidedAfter = index + 1
  })

  const best = rank()
  const winners = outcome.decidedAfter === null ? [] : best.filter(({ rank }) => rank === 1)
  return { rows: best, winners: winners.map(({ playerId }) => playerId), ...outcome }
}

export const isFinalDue = ({ reachedAfter, decidedAfter }: Standings): boolean =>
  reachedAfter !== null && decidedAfter === null

/** Whether a round, counted from 0, bears on the standings. */
export function roundCounts(
  { reachedAfter, decidedAfter }: Standings,
  index: number,
  isFinal = false,
): boolean {
  if (!isFinal) return index < (reachedAfter ?? Infinity)
  return decidedAfter === null ? index >= (reachedAfter ?? Infinity) : index + 1 === decidedAfter
}

/** Those who are still playing and stand above a finalist, as they can once an earlier round is corrected. */
export function passedOver(
  { rows }: Standings,
  isPlaying: (playerId: number) => boolean,
  finalistIds: number[],
): number[] {
  const before = ranked(rows, (row) => [
    Number(row.points.some((each) => each !== null)),
    rankedTally(row).total,
    row.total,
  ])
  const lowest = before.findLast(({ playerId }) => finalistIds.includes(playerId))?.rank ?? 0
  return before
    .filter(({ playerId, rank }) => rank < lowest && isPlaying(playerId) && !finalistIds.includes(playerId))
    .map(({ playerId }) => playerId)
}

/** The best of those who are still playing, and anyone level with the last of them. */
export function finalistsOf(
  { rows }: Standings,
  isPlaying: (playerId: number) => boolean,
  count: number,
): number[] {
  const present = rows.filter(({ playerId }) => isPlaying(playerId))
  const lowest = present[count - 1]?.rank ?? Infinity
  return present.filter(({ rank }) => rank <= lowest).map(({ playerId }) => playerId)
}
