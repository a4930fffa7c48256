import type { Family } from '../../../shared/games/names.ts'
import { computeStandings } from '../../../shared/tournament/standings.ts'
import type { Row } from '../../ledger/rows.ts'
import { bestSums, bestWords, type Best } from './best.ts'
import type { Referee } from '../core/referee.ts'

export interface PlayedRound {
  id: number
  number: number
  points: number
}

/** One player's part in one tournament. */
export interface Appearance extends Pick<Row<'tournaments'>, 'id' | 'name' | 'family' | 'startedAt'> {
  playerId: number
  rank: number
  /** How many took part. */
  field: number
  total: number
  outcome: 'won' | 'finished' | 'unfinished'
  provisional: boolean
  rounds: PlayedRound[]
}

export interface PlayerSummary {
  id: number
  name: string
  tournaments: number
  wins: number
}

export interface PlayerHistory extends PlayerSummary {
  /** Newest first. */
  appearances: Appearance[]
  best: Record<Family, Best[]>
}

type Tournament = Pick<Row<'tournaments'>, 'id' | 'name' | 'family' | 'startedAt' | 'goal'>
type Round = Pick<Row<'rounds'>, 'id' | 'tournamentId' | 'number' | 'scores' | 'provisional'>

function appearancesIn(
  { goal, ...tournament }: Tournament,
  playerIds: number[],
  rounds: Round[],
): Appearance[] {
  const { rows, winners, decidedAfter } = computeStandings(
    goal,
    playerIds,
    rounds.map(({ scores }) => scores),
  )
  const counting = rounds.slice(0, decidedAfter ?? undefined)
  const provisional = counting.some((round) => round.provisional)
  const played = rows
    .map(({ playerId, rank, total, points }) => ({
      ...{ playerId, rank, total },
      rounds: counting.flatMap(({ id, number }, index) => {
        const scored = points[index] ?? null
        return scored === null ? [] : { id, number, points: scored }
      }),
    }))
    .filter(({ rounds }) => rounds.length > 0)
  return played.map((part) => {
    const outcome = winners.includes(part.playerId) ? 'won' : decidedAfter ? 'finished' : 'unfinished'
    return { ...tournament, ...part, field: played.length, outcome, provisional }
  })
}

/** Newest first, from the rounds' stored scores alone. The sample game is nobody's history. */
function appearances({ store }: Referee, playerId: number | null): Appearance[] {
  const wanted = `SELECT id FROM tournaments WHERE uuid NOT LIKE 'sample-%'
    AND (:playerId IS NULL OR id IN (SELECT tournamentId FROM entrants WHERE playerId = :playerId))`
  const byTournament = <Result extends { tournamentId: number }>(columns: string, table: string) =>
    Map.groupBy(
      store.query<Result>(
        `SELECT tournamentId, ${columns} FROM ${table} WHERE tournamentId IN (${wanted}) ORDER BY id`,
        { playerId },
      ),
      ({ tournamentId }) => tournamentId,
    )
  const entrants = byTournament<Pick<Row<'entrants'>, 'tournamentId' | 'playerId'>>('playerId', 'entrants')
  const rounds = byTournament<Round>('id, number, scores, provisional', 'rounds')
  return store
    .query<Tournament>(
      `SELECT id, name, family, startedAt, goal FROM tournaments WHERE id IN (${wanted}) ORDER BY startedAt DESC, id DESC`,
      { playerId },
    )
    .flatMap((tournament) => {
      const playerIds = entrants.get(tournament.id)?.map((entrant) => entrant.playerId) ?? []
      return appearancesIn(tournament, playerIds, rounds.get(tournament.id) ?? [])
    })
}

const summarise = (player: Row<'players'>, played: Appearance[]): PlayerSummary => ({
  ...player,
  tournaments: played.length,
  wins: played.filter(({ outcome }) => outcome === 'won').length,
})

/** Everyone who has played a closed round, most wins first. */
export function listPlayers(referee: Referee): PlayerSummary[] {
  return [...Map.groupBy(appearances(referee, null), ({ playerId }) => playerId)]
    .map(([playerId, played]) => summarise(referee.store.get('players', playerId), played))
    .sort((a, b) => b.wins - a.wins || b.tournaments - a.tournaments || a.name.localeCompare(b.name))
}

export function historyOf(referee: Referee, playerId: number): PlayerHistory {
  const player = referee.store.get('players', playerId)
  const played = appearances(referee, playerId).filter((appearance) => appearance.playerId === playerId)
  const roundsOf = (wanted: Family) =>
    played
      .filter(({ family }) => family === wanted)
      .flatMap(({ id, rounds }) => rounds.map((round) => ({ ...round, tournamentId: id })))
  return {
    ...summarise(player, played),
    appearances: played,
    best: {
      boggle: bestWords(referee, playerId, roundsOf('boggle')),
      foggle: bestSums(referee, playerId, roundsOf('foggle')),
    },
  }
}
