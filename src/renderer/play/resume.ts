import type { TournamentView } from '../../main/referee/tournament/tournament-view.ts'
import { api, ask, byId } from '../common/api.ts'
import { router } from '../router.ts'
import { racePath, stepPath } from './play.ts'
import type { Step } from './play.ts'

async function stepOf(roundId: number): Promise<Step> {
  const { result, sheets } = await ask(api.rounds[':id'].$get(byId(roundId)))
  if (!result || sheets.length === 0) return 'board'
  return result.provisional && result.players.every(({ entries }) => entries.length > 0) ? 'review' : 'sheets'
}

/** Opens a tournament where it was left. */
export async function resume({ id, rounds }: Pick<TournamentView, 'id' | 'rounds'>): Promise<void> {
  const open = rounds.find(({ closedAt }) => closedAt === null)
  await router.push(
    open ? stepPath(id, open.id, await stepOf(open.id).catch((): Step => 'board')) : racePath(id),
  )
}
