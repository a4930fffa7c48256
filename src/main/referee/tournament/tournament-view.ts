import type { Standings } from '../../../shared/tournament/standings.ts'
import { nextMaster } from '../../../shared/tournament/rotation.ts'
import { computeStandings } from '../../../shared/tournament/standings.ts'
import { searchTournaments } from '../../ledger/queries/history.ts'
import type { RoundSummary } from '../../ledger/queries/play.ts'
import { roundsOf } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'

export interface EntrantView extends Pick<Row<'entrants'>, 'playing' | 'minLength'> {
  id: number
  name: string
}

export interface TournamentView extends Row<'tournaments'> {
  dictionary: Row<'dictionaries'> | null
  /** In clockwise order, which also gives each their colour. */
  players: EntrantView[]
  rounds: RoundSummary[]
  standings: Standings
  nextMasterId: number | null
}

export function standingsOf(
  { store }: Referee,
  { id: tournamentId, goal }: Row<'tournaments'>,
  rounds = roundsOf(store, tournamentId),
): Standings {
  const playerIds = store.all('entrants', { tournamentId }).map(({ playerId }) => playerId)
  return computeStandings(
    goal,
    playerIds,
    rounds.map(({ scores }) => scores),
  )
}

export function viewTournament(referee: Referee, tournamentId: number): TournamentView {
  const { store } = referee
  const tournament = store.get('tournaments', tournamentId)
  const entrants = store.all('entrants', { tournamentId })
  const rounds = roundsOf(store, tournamentId)
  return {
    ...tournament,
    dictionary: tournament.dictionaryId === null ? null : store.get('dictionaries', tournament.dictionaryId),
    players: entrants.map(({ playerId, playing, minLength }) => ({
      ...store.get('players', playerId),
      playing,
      minLength,
    })),
    rounds,
    standings: standingsOf(referee, tournament, rounds),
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
  const ids = searchTournaments(referee.store, search, skip, pageSize + 1)
  return {
    tournaments: ids.slice(0, pageSize).map((id) => viewTournament(referee, id)),
    more: ids.length > pageSize,
  }
}
