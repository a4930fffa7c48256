import { computeStandings } from '../../../shared/tournament/standings.ts'
import type { Standings } from '../../../shared/tournament/standings.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'

export function standingsOf({ store }: Referee, { id: tournamentId, goal }: Row<'tournaments'>): Standings {
  const playerIds = store.all('entrants', { tournamentId }).map(({ playerId }) => playerId)
  const scores = store.all('rounds', { tournamentId }).map((round) => round.scores)
  return computeStandings(goal, playerIds, scores)
}
