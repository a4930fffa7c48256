import { computed, nextTick, ref } from 'vue'
import type { ComputedRef, Ref } from 'vue'
import type { JudgedEntry, JudgedPlayer } from '../../shared/verdicts/verdict.ts'
import { useKeys } from '../common/keys.ts'

export interface Selection {
  playerId: Ref<number | undefined>
  entryId: Ref<number | undefined>
  entry: ComputedRef<JudgedEntry | undefined>
}

const moves: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

/** The entry that is pointed at, which the arrow keys move through the lists. */
export function useSelection(lists: ComputedRef<JudgedPlayer[]>): Selection {
  const playerId = ref<number>()
  const entryId = ref<number>()
  const entry = computed(() =>
    lists.value.flatMap(({ entries }) => entries).find(({ id }) => id === entryId.value),
  )

  async function move([across, down]: [number, number]): Promise<void> {
    const clamp = (index: number, length: number): number => Math.max(0, Math.min(length - 1, index))
    const column = lists.value.findIndex(({ id }) => id === playerId.value)
    const row = lists.value[column]?.entries.findIndex(({ id }) => id === entryId.value) ?? -1
    const list = lists.value[clamp(column + across, lists.value.length)]
    playerId.value = list?.id
    entryId.value = list?.entries[clamp(row + down, list.entries.length)]?.id
    await nextTick()
    document.querySelector(`[data-entry="${entryId.value}"]`)?.scrollIntoView({ block: 'nearest' })
  }

  useKeys((key) => {
    const step = moves[key]
    return step && (() => move(step))
  })
  return { playerId, entryId, entry }
}
