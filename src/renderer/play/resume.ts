import type { RoundAndTable } from '../../main/referee/tournament/rounds.ts'
import type { ListedTournament } from '../../main/referee/records/tournament-list.ts'
import { api, ask, byId } from '../common/api.ts'
import { router } from '../router.ts'
import { unsettledAt } from './next-move.ts'
import { racePath, roomPath, stepPath } from './paths.ts'
import type { Step } from './paths.ts'

async function stepOf(tableId: number): Promise<Step> {
  const table = await ask(api.tables[':id'].$get(byId(tableId)))
  const { result, sheets, reveal } = table
  if (reveal !== 'waiting') return unsettledAt(table)?.step ?? 'strikeout'
  if (!result || sheets.length === 0) return 'board'
  return result.provisional && result.players.every(({ entries }) => entries.length > 0) ? 'review' : 'sheets'
}

/** A round begins at its board, or in its room if it has several tables. */
export async function openRound(
  tournamentId: number,
  { roundId, tableId, hasTables }: RoundAndTable,
): Promise<void> {
  await router.push(hasTables ? roomPath(tournamentId, roundId) : stepPath(tournamentId, tableId, 'board'))
}

/** At the step that it has got to. */
export async function openTable(tournamentId: number, tableId: number): Promise<void> {
  await router.push(stepPath(tournamentId, tableId, await stepOf(tableId).catch((): Step => 'board')))
}

/** Opens a tournament where it was left. */
export async function resume({
  id,
  rounds,
  standings,
}: Pick<ListedTournament, 'id' | 'rounds' | 'standings'>): Promise<void> {
  // Rounds after the winning one do not count.
  const counting = rounds.slice(0, standings.decidedAfter ?? undefined)
  const open = counting.find(({ closedAt }) => closedAt === null)
  if (open?.tables.length === 1) await openTable(id, open.tables[0]!.id)
  else await router.push(open ? roomPath(id, open.id) : racePath(id))
}
