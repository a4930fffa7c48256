import { families, type Family } from '../../../shared/games/names.ts'
import type { Standing, Standings } from '../../../shared/tournament/standings.ts'
import { roundCounts } from '../../../shared/tournament/standings.ts'
import { playedTournaments } from '../../ledger/queries/records.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'
import { refereeGameOf } from '../games/registry.ts'
import { byName } from '../players/names.ts'
import type { Best } from './best.ts'
import { outcomeOf, prepareOutcomes } from './outcomes.ts'

export interface PlayedRound {
  id: number
  tableId: number
  number: number
  points: number
  /** A final's points are in no total. */
  isFinal: boolean
}

/** One player's part in one tournament. */
export interface Appearance extends Pick<Row<'tournaments'>, 'id' | 'name' | 'family' | 'startedAt'> {
  rank: number
  /** How many took part. */
  field: number
  total: number
  /** Where the standings went by places at the table. */
  placePoints: number | null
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

/** Those who played a round that counts. */
const fieldOf = (standings: Standings): Standing[] =>
  standings.rows.filter(
    ({ points, final }) =>
      final !== undefined || points.some((scored, index) => scored !== null && roundCounts(standings, index)),
  )

function appearanceIn(
  referee: Referee,
  tournament: Row<'tournaments'>,
  playerId: number,
): Appearance | undefined {
  const { rounds, standings } = outcomeOf(referee, tournament.id)
  const field = fieldOf(standings)
  const row = field.find((standing) => standing.playerId === playerId)
  if (!row) return undefined
  const counting = rounds.filter(
    ({ closedAt, isFinal }, index) => closedAt !== null && roundCounts(standings, index, isFinal),
  )
  const { id, name, family, startedAt } = tournament
  return {
    ...{ id, name, family, startedAt },
    rank: row.rank,
    field: field.length,
    total: row.total,
    placePoints: row.places?.total ?? null,
    outcome: standings.winners.includes(playerId)
      ? 'won'
      : standings.decidedAfter
        ? 'finished'
        : 'unfinished',
    provisional: counting.some(({ provisional }) => provisional),
    rounds: counting.flatMap(({ id, number, isFinal, tables }) =>
      tables.flatMap(({ id: tableId, scores }) => {
        const points = scores?.[playerId]
        return points === undefined ? [] : { id, tableId, number, points, isFinal }
      }),
    ),
  }
}

/** A group's players, or those of no group, who are in a tournament with a closed round or on the roster. Most wins first. */
export function listPlayers(referee: Referee, groupId: number | null = null): PlayerSummary[] {
  const [played, won] = [new Map<number, number>(), new Map<number, number>()]
  for (const tournament of playedTournaments(referee.store, groupId)) {
    const { standings, rounds } = outcomeOf(referee, tournament.id)
    // One who was absent has played nothing, and may still need renaming or erasing.
    if (rounds.some(({ closedAt }) => closedAt !== null))
      for (const { playerId } of standings.rows) played.set(playerId, played.get(playerId) ?? 0)
    for (const { playerId } of fieldOf(standings)) played.set(playerId, (played.get(playerId) ?? 0) + 1)
    for (const playerId of standings.winners) won.set(playerId, (won.get(playerId) ?? 0) + 1)
  }
  return referee.store
    .all('players', { groupId })
    .filter(({ id, rosterPlace, isErased }) => !isErased && (played.has(id) || rosterPlace !== null))
    .map(({ id, name }) => ({ id, name, tournaments: played.get(id) ?? 0, wins: won.get(id) ?? 0 }))
    .sort(byName(referee))
    .sort((a, b) => b.wins - a.wins || b.tournaments - a.tournaments)
}

export function historyOf(referee: Referee, playerId: number): PlayerHistory {
  const { name, groupId } = referee.store.get('players', playerId)
  const played = playedTournaments(referee.store, groupId, playerId).flatMap(
    (tournament) => appearanceIn(referee, tournament, playerId) ?? [],
  )
  const roundsIn = (wanted: Family) =>
    played
      .filter(({ family }) => family === wanted)
      .flatMap(({ id, rounds }) => rounds.map((round) => ({ ...round, tournamentId: id })))
  return {
    id: playerId,
    name,
    tournaments: played.length,
    wins: played.filter(({ outcome }) => outcome === 'won').length,
    appearances: played,
    best: Object.fromEntries(
      families.map((family) => [
        family,
        refereeGameOf(family).bestEntries(referee, playerId, roundsIn(family)),
      ]),
    ) as Record<Family, Best[]>,
  }
}

export const prepareHistory = (referee: Referee, groupId: number | null): Promise<void> =>
  prepareOutcomes(
    referee,
    playedTournaments(referee.store, groupId).map(({ id }) => id),
  )
