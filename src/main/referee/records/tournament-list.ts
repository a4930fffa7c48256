import type { Standings } from '../../../shared/tournament/standings.ts'
import { entrantNames, searchTournaments } from '../../ledger/queries/records.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'
import { outcomeOf, prepareOutcomes } from './outcomes.ts'

/** Enough to list a tournament and to open it where it was left. */
export interface ListedTournament extends Pick<
  Row<'tournaments'>,
  'id' | 'uuid' | 'name' | 'groupId' | 'goal' | 'startedAt'
> {
  players: { id: number; name: string }[]
  rounds: { id: number; closedAt: number | null; tables: { id: number }[] }[]
  standings: Pick<Standings, 'winners' | 'decidedAfter'>
}

function listed(referee: Referee, tournamentId: number): ListedTournament {
  const tournament = referee.store.get('tournaments', tournamentId)
  const { id, uuid, name, groupId, goal, startedAt } = tournament
  const { rounds, standings } = outcomeOf(referee, tournament.id)
  return {
    ...{ id, uuid, name, groupId, goal, startedAt },
    players: entrantNames(referee.store, id),
    rounds: rounds.map(({ id, closedAt, tables }) => ({
      id,
      closedAt,
      tables: tables.map(({ id }) => ({ id })),
    })),
    standings: { winners: standings.winners, decidedAfter: standings.decidedAfter },
  }
}

const pageSize = 20

/** Newest first, a page at a time. `search` matches a tournament's name, its group's or a player's. */
export function listTournaments(
  referee: Referee,
  search = '',
  skip = 0,
): { tournaments: ListedTournament[]; more: boolean } {
  const ids = searchTournaments(referee.store, search, skip, pageSize + 1)
  return { tournaments: ids.slice(0, pageSize).map((id) => listed(referee, id)), more: ids.length > pageSize }
}

export const prepareList = (referee: Referee, search = '', skip = 0): Promise<void> =>
  prepareOutcomes(referee, searchTournaments(referee.store, search, skip, pageSize))
