import type { Message } from '../../../shared/messages/message.ts'
import type { Home } from '../../ledger/lineage.ts'
import { stepsToRedo, undoneSteps } from '../../ledger/queries/steps.ts'
import type { Author, Change, Footprint } from '../../ledger/rows.ts'
import type { Store } from '../../ledger/store.ts'
import type { Touch } from '../../ledger/touch.ts'
import { footprintOf, tiedTo } from './footprint.ts'

export interface StepPolicy {
  /** What the history calls it. */
  step: Message
  /** The game master at the laptop, unless given. */
  by?: Author
  /** For a step whose rows belong to no tournament, such as a player's name. */
  tournamentId?: number
}

/** An undone step can no longer be redone once a new one is tied to it, and nor can those that rested on it. */
function lapseTiedSteps(store: Store, footprint: Footprint): void {
  const undone = undoneSteps(store)
  const lapsed = undone.flatMap((step, at) =>
    tiedTo(footprint, [step]).length > 0 ? [step, ...tiedTo(step.footprint, undone.slice(at + 1))] : [],
  )
  for (const { id } of new Set(lapsed)) store.update('steps', id, { state: 'lapsed', redoTurn: null })
}

export function addStep(store: Store, policy: StepPolicy, changes: Change[], touches: Touch[]): number {
  const { step: title, by: author = { kind: 'master' } } = policy
  const reached = (kind: keyof Home): number[] => [
    ...new Set(touches.flatMap(({ home }) => home[kind] ?? [])),
  ]
  const sole = (ids: number[]): number | null => (ids.length === 1 ? ids[0]! : null)
  const tournamentIds = [...new Set([...reached('tournaments'), ...[policy.tournamentId ?? []].flat()])]
  const tournamentId = sole(tournamentIds)
  const footprint = footprintOf(store, touches, tournamentIds)

  lapseTiedSteps(store, footprint)
  if (author.kind === 'master')
    for (const { id } of stepsToRedo(store, tournamentId)) store.update('steps', id, { redoTurn: null })
  return store.insert('steps', {
    ...{ tournamentId, title, author, footprint, changes },
    roundId: sole(reached('rounds')),
    tableId: sole(reached('tables')),
    madeAt: Date.now(),
    state: 'done',
    redoTurn: null,
    moved: [],
  })
}
