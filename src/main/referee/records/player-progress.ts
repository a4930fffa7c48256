import { families, type Family } from '../../../shared/games/names.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { progressOf, type Progress } from '../../../shared/progress/progress.ts'
import { closedTablesOf } from '../../ledger/queries/progress.ts'
import type { Referee } from '../core/referee.ts'
import { readRounds } from './played-rounds.ts'

/** Over all their closed rounds, for each game that they have played. */
export async function playerProgress(
  referee: Referee,
  playerId: number,
): Promise<Partial<Record<Family, Progress>>> {
  const { groupId } = referee.store.get('players', playerId)
  const byFamily: Partial<Record<Family, Progress>> = {}
  for (const family of families) {
    const history = await readRounds(referee, closedTablesOf(referee.store, groupId, family, playerId))
    const progress = progressOf(playerId, history, gameOf(family))
    if (progress.rounds.length > 0) byFamily[family] = progress
  }
  return byFamily
}
