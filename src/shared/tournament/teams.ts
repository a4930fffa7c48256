import { sum } from '../numbers.ts'
import type { TeamFinds } from '../round.ts'
import type { JudgedEntry, JudgedPlayer, JudgedTeam } from '../verdicts/verdict.ts'
import { addRound, emptyTally, ranked, type Tally } from './standings.ts'

interface Member {
  id: number
  team?: string
}

/** A player is on their own side, and so is a teammate. */
export const isSameSide = (a: Member, b: Member): boolean =>
  a.id === b.id || (a.team !== undefined && a.team === b.team)

/** What earns points for a team only once. A shared word does if it is a target word. */
export const isTeamFind = ({ verdict, isTarget }: JudgedEntry): boolean => verdict === 'scored' || !!isTarget

/** A word or solution counts once for its team, and every member's penalties count. Undefined where nobody has a team. */
export function judgeTeams(
  seats: readonly Member[],
  players: JudgedPlayer[],
  identityOf: (entry: JudgedEntry) => string,
  bonusOf: (team: string) => number = () => 0,
): JudgedTeam[] | undefined {
  const teamOf = new Map(seats.map(({ id, team }) => [id, team]))
  const teams = [...Map.groupBy(players, ({ id }) => teamOf.get(id))].flatMap(([name, members]) => {
    if (name === undefined) return []
    const entries = members.flatMap((member) => member.entries)
    const finds = [
      ...new Map(
        entries
          .filter(isTeamFind)
          // One member may keep a shared word that is struck for another, and the team has the better of the two.
          .sort((a, b) => Number(a.verdict === 'scored') - Number(b.verdict === 'scored'))
          .map((entry) => [identityOf(entry), entry.points]),
      ),
    ]
    const penalties = entries.filter((entry) => !isTeamFind(entry)).map(({ points }) => points)
    const bonus = bonusOf(name)
    return { name, score: sum([...finds.map(([, points]) => points), ...penalties, bonus]), bonus, finds }
  })
  return teams.length > 0 ? teams : undefined
}

export interface TeamStanding extends Tally {
  name: string
  rank: number
  playerIds: number[]
}

/** A closed table's teams. Tables with the same `dice` played one board. */
export interface TeamsAtTable {
  dice: string
  teams: JudgedTeam[]
}

/** What a table adds to a team's total. Teammates who play one board at different tables still score a word once. */
export function addedToTeam({ name, score, finds }: JudgedTeam, elsewhere: readonly TeamFinds[]): number {
  const best = new Map<string, number>()
  for (const [identity, worth] of elsewhere.flatMap((team) => (team.name === name ? team.finds : [])))
    best.set(identity, Math.max(best.get(identity) ?? worth, worth))
  const doubled = finds.map(([identity, worth]) =>
    best.has(identity) ? Math.min(best.get(identity)!, worth) : 0,
  )
  return score - sum(doubled)
}

function teamPoints(tables: readonly TeamsAtTable[]): Map<string, number> {
  const points = new Map<string, number>()
  for (const board of Map.groupBy(tables, ({ dice }) => dice).values()) {
    const teams = board.flatMap(({ teams }) => teams)
    teams.forEach((team, at) =>
      points.set(team.name, (points.get(team.name) ?? 0) + addedToTeam(team, teams.slice(0, at))),
    )
  }
  return points
}

/** Best first, by points. A team stands if it has played, or has someone who still plays. A round that is still open has no tables here. */
export function computeTeamStandings(
  members: readonly (Member & { playing?: boolean })[],
  rounds: readonly { tables: readonly TeamsAtTable[]; counts: boolean }[],
): TeamStanding[] {
  const byRound = rounds.map(({ tables }) => teamPoints(tables))
  const names = new Set([
    ...members.flatMap(({ team, playing = true }) => (playing && team) || []),
    ...byRound.flatMap((points) => [...points.keys()]),
  ])
  const rows = [...names].map((name) => {
    const tally = emptyTally()
    rounds.forEach(({ counts }, index) => addRound(tally, byRound[index]!.get(name) ?? null, counts))
    return { name, playerIds: members.filter(({ team }) => team === name).map(({ id }) => id), ...tally }
  })
  // A team that has not played cannot lead those whose totals are negative.
  return ranked(rows, ({ total, points }) => [Number(points.some((each) => each !== null)), total])
}
