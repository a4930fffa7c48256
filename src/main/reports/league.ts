import type { Separator } from '../../shared/regional.ts'
import { computeLeague, type LeagueStanding } from '../../shared/tournament/league.ts'
import { computeRatings } from '../../shared/tournament/ratings.ts'
import type { Scores } from '../../shared/tournament/standings.ts'
import type { PackedScores } from '../ledger/queries/records.ts'
import { tabulate } from './csv.ts'

export interface Season {
  /** Those from before the season too, which count for the ratings alone. */
  tables: PackedScores[]
  startsAt: number
  names: Map<number, string>
}

export interface LeagueRow extends LeagueStanding {
  name: string
  rating: number
}

export interface League {
  rows: LeagueRow[]
  provisional: boolean
}

export function makeLeague({ tables, startsAt, names }: Season): League {
  const played = tables.map((table) => ({ ...table, scores: JSON.parse(table.json) as Scores }))
  const inSeason = played.filter(({ startedAt }) => startedAt >= startsAt)
  const ratings = computeRatings(played.map(({ scores }) => scores))
  return {
    rows: computeLeague(inSeason.map(({ scores }) => scores)).map((row) => ({
      ...row,
      name: names.get(row.playerId)!,
      rating: ratings.get(row.playerId)!,
    })),
    provisional: inSeason.some(({ provisional }) => provisional),
  }
}

export function makeLeagueCsv({ separator, ...season }: Season & { separator: Separator }): Uint8Array {
  const { rows, provisional } = makeLeague(season)
  return tabulate(
    rows,
    {
      rank: ({ rank }) => rank,
      player: ({ name }) => name,
      league_points: ({ leaguePoints }) => leaguePoints,
      rounds: ({ played }) => played,
      rounds_won: ({ won }) => won,
      points_scored: ({ scored }) => scored,
      rating: ({ rating }) => rating,
      provisional: () => provisional,
    },
    separator,
  )
}
