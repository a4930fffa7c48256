import { message, type Message } from '../../../shared/messages/message.ts'
import { sum } from '../../../shared/numbers.ts'
import { hasTable, roundAt } from '../../ledger/queries/play.ts'
import type { MovedPoints } from '../../ledger/rows.ts'
import type { Store } from '../../ledger/store.ts'

export interface PointsView {
  playerId: number
  name: string
  round: number
  points: number
}

export function addUp(moved: MovedPoints[]): MovedPoints[] {
  return [...Map.groupBy(moved, ({ tableId, playerId }) => `${tableId} ${playerId}`).values()]
    .map((own) => ({ ...own[0]!, points: sum(own.map(({ points }) => points)) }))
    .filter(({ points }) => points !== 0)
}

/** A table or player that has gone since is left out. */
export const viewPoints = (store: Store, moved: MovedPoints[]): PointsView[] =>
  moved.flatMap(({ tableId, playerId, points }) => {
    const player = store.find('players', { id: playerId })
    if (!player || !hasTable(store, tableId)) return []
    return { playerId, points, name: player.name, round: roundAt(store, tableId).number }
  })

export const describePoints = (points: PointsView[]): Message[] =>
  [...Map.groupBy(points, ({ round }) => round)].map(([round, own]) =>
    message('steps.pointsMoved', {
      round,
      changes: own.map(({ name, points }) => message('steps.playersPoints', { name, points })),
    }),
  )
