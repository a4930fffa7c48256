import type { Standings } from '../../../shared/tournament/standings.ts'
import { nextMaster } from '../../../shared/tournament/rotation.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'
import { standingsOf } from './standings.ts'

export interface EntrantView extends Pick<Row<'entrants'>, 'playing' | 'minLength'> {
  id: number
  name: string
}

export interface TournamentView extends Row<'tournaments'> {
  dictionary: Row<'dictionaries'> | null
  /** In clockwise order, which also gives each their colour. */
  players: EntrantView[]
  rounds: Pick<Row<'rounds'>, 'id' | 'number' | 'game' | 'closedAt' | 'provisional' | 'masterId'>[]
  standings: Standings
  nextMasterId: number | null
}

export function viewTournament(referee: Referee, tournamentId: number): TournamentView {
  const { store } = referee
  const tournament = store.get('tournaments', tournamentId)
  const entrants = store.all('entrants', { tournamentId })
  const rounds = store.all('rounds', { tournamentId })
  return {
    ...tournament,
    dictionary: tournament.dictionaryId === null ? null : store.get('dictionaries', tournament.dictionaryId),
    players: entrants.map(({ playerId, playing, minLength }) => ({
      ...store.get('players', playerId),
      playing,
      minLength,
    })),
    rounds: rounds.map(({ id, number, game, closedAt, provisional, masterId }) => ({
      ...{ id, number, game, closedAt, provisional, masterId },
    })),
    standings: standingsOf(referee, tournament),
    nextMasterId: tournament.referee === null ? nextMaster(entrants, rounds.at(-1)?.masterId ?? null) : null,
  }
}

const pageSize = 20

/** Newest first, a page at a time. `search` matches a tournament's name or a player's. */
export function listTournaments(
  referee: Referee,
  search = '',
  skip = 0,
): { tournaments: TournamentView[]; more: boolean } {
  const ids = referee.store.query<{ id: number }>(
    `SELECT id FROM tournaments
     WHERE instr(lower(name), lower(:search)) OR id IN (
       SELECT tournamentId FROM entrants JOIN players ON players.id = playerId WHERE instr(lower(name), lower(:search)))
     ORDER BY startedAt DESC, id DESC LIMIT :count OFFSET :skip`,
    { search, skip, count: pageSize + 1 },
  )
  return {
    tournaments: ids.slice(0, pageSize).map(({ id }) => viewTournament(referee, id)),
    more: ids.length > pageSize,
  }
}
