import { isContest, ranked, type Scores } from './standings.ts'
import { message } from '../messages/message.ts'

export interface LeagueStanding {
  playerId: number
  rank: number
  leaguePoints: number
  /** Rounds played, and those in which nobody at the table scored more. */
  played: number
  won: number
  /** The game's own points. */
  scored: number
}

const [forFirst, forLast] = [10, 1]

export const leagueRules = [
  message('tournament.leaguePoints'),
  message('tournament.leagueTies'),
  message('tournament.leagueDay'),
]

/** Best first. Places count and not points, since boards differ in richness and tables in size. */
export function computeLeague(tables: readonly Scores[]): LeagueStanding[] {
  const rows = new Map<number, Omit<LeagueStanding, 'rank'>>()
  for (const scores of tables.filter(isContest)) {
    const rising = Object.values(scores).sort((a, b) => a - b)
    for (const [id, score] of Object.entries(scores)) {
      const playerId = Number(id)
      const row = rows.get(playerId) ?? { playerId, leaguePoints: 0, played: 0, won: 0, scored: 0 }
      const beaten = (rising.indexOf(score) + rising.lastIndexOf(score)) / 2
      row.leaguePoints += Math.round(forLast + ((forFirst - forLast) * beaten) / (rising.length - 1))
      row.played++
      row.won += Number(score === rising.at(-1))
      row.scored += score
      rows.set(playerId, row)
    }
  }
  return ranked([...rows.values()], ({ leaguePoints, won, scored }) => [leaguePoints, won, scored])
}
