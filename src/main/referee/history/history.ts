import { families, type Family } from '../../../shared/games/names.ts'
import { computeStandings } from '../../../shared/tournament/standings.ts'
import { playedTournaments } from '../../ledger/queries/history.ts'
import type { RoundSummary } from '../../ledger/queries/play.ts'
import { roundsOf } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { refereeGameOf } from '../games/registry.ts'
import type { Best } from './best.ts'
import type { Referee } from '../core/referee.ts'

export interface PlayedRound {
  id: number
  tableId: number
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

type Tournament = Pick<Row<'tournaments'>, 'id' | 'name' | 'family' | 'startedAt' | 'goal' | 'arrangement'>

function appearancesIn(
  { goal, arrangement, ...tournament }: Tournament,
  playerIds: number[],
  rounds: RoundSummary[],
): Appearance[] {
  const { rows, winners, decidedAfter } = computeStandings(goal, playerIds, rounds, arrangement)
  const counting = rounds.slice(0, decidedAfter ?? undefined)
  const provisional = counting.some((round) => round.provisional)
  const played = rows
    .map(({ playerId, rank, total, points }) => ({
      ...{ playerId, rank, total },
      rounds: counting.flatMap(({ id, number, tables }, index) => {
        const scored = points[index] ?? null
        const table = tables.find(({ scores }) => scores?.[playerId] !== undefined)
        return scored === null || !table ? [] : { id, tableId: table.id, number, points: scored }
      }),
    }))
    .filter(({ rounds }) => rounds.length > 0)
  return played.map((part) => {
    const outcome = winners.includes(part.playerId) ? 'won' : decidedAfter ? 'finished' : 'unfinished'
    return { ...tournament, ...part, field: played.length, outcome, provisional }
  })
}

/** Newest first, from the tables' stored scores alone. */
function appearances({ store }: Referee, playerId: number | null): Appearance[] {
  return playedTournaments(store, playerId).flatMap(({ id, name, family, startedAt, goal, arrangement }) => {
    const playerIds = store.all('entrants', { tournamentId: id }).map((entrant) => entrant.playerId)
    return appearancesIn({ id, name, family, startedAt, goal, arrangement }, playerIds, roundsOf(store, id))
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
  const roundsIn = (wanted: Family) =>
    played
      .filter(({ family }) => family === wanted)
      .flatMap(({ id, rounds }) => rounds.map((round) => ({ ...round, tournamentId: id })))
  return {
    ...summarise(player, played),
    appearances: played,
    best: Object.fromEntries(
      families.map((family) => [
        family,
        refereeGameOf(family).bestEntries(referee, playerId, roundsIn(family)),
      ]),
    ) as Record<Family, Best[]>,
  }
}
