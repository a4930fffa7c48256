import { LRUCache } from 'lru-cache'
import { roundAt, tablesOf } from '../../ledger/queries/play.ts'
import type { Referee } from './referee.ts'

/** More tables than the largest round has. */
const usuallyKept = 128

/**
 * The referee's one cache. An answer is kept for as long as its stamp stays the same, which is usually one of the
 * store's versions. Callers share the answer, and must not change it.
 */
export function kept<Answer>(
  stampOf: (referee: Referee, id: number) => number | string,
  workOut: (referee: Referee, id: number) => Answer,
  { most = usuallyKept, dispose }: { most?: number; dispose?: (answer: Answer) => void } = {},
): (referee: Referee, id: number) => Answer {
  const caches = new WeakMap<Referee, LRUCache<number, { stamp: number | string; answer: Answer }>>()

  return (referee, id) => {
    if (!caches.has(referee)) {
      caches.set(referee, new LRUCache({ max: most, dispose: ({ answer }) => dispose?.(answer) }))
      referee.onClose.push(() => caches.get(referee)?.clear())
    }
    const cache = caches.get(referee)!
    const stamp = stampOf(referee, id)
    const known = cache.get(id)
    if (known?.stamp === stamp) return known.answer
    const answer = workOut(referee, id)
    cache.set(id, { stamp, answer })
    return answer
  }
}

export const tableVersion = ({ store }: Referee, tableId: number): number => store.versions.ofTable(tableId)

/** For what also depends on the round's other tables, which may have the same dice. */
export const diceVersion = ({ store }: Referee, tableId: number): number =>
  Math.max(...tablesOf(store, roundAt(store, tableId).id).map(({ id }) => store.versions.ofTable(id)))
