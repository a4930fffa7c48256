import { roundsOf, teamTablesOf } from '../../ledger/queries/play.ts'
import { summaryOf } from '../core/follow-up.ts'
import { resultOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable } from '../core/table-record.ts'
import { viewTournament, type TournamentView } from './tournament-view.ts'

/** The tournament as closing its latest round would leave it, where that is one table that has had its reveal. */
export function viewSoFar(referee: Referee, tournamentId: number): TournamentView {
  const rounds = roundsOf(referee.store, tournamentId)
  const latest = rounds.at(-1)
  const [table, ...others] = latest?.tables ?? []
  if (!latest || table?.reveal !== 'over' || table.closedAt !== null || others.length > 0)
    return viewTournament(referee, tournamentId, rounds)

  const record = loadTable(referee, table.id)
  const { scores, teams } = summaryOf(resultOf(referee, record))
  const closedAt = Date.now()
  return viewTournament(
    referee,
    tournamentId,
    rounds.with(-1, { ...latest, closedAt, tables: [{ ...table, closedAt, scores }] }),
    [
      ...teamTablesOf(referee.store, tournamentId),
      ...(teams ? [{ roundId: latest.id, dice: JSON.stringify(record.table.setup), teams }] : []),
    ],
  )
}
