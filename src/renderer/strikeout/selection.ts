import { computed, nextTick, ref } from 'vue'
import type { ComputedRef, Ref } from 'vue'
import type { JudgedEntry, JudgedPlayer } from '../../shared/verdicts/verdict.ts'
import { useKeys } from '../common/keys.ts'

export interface Selection {
  playerId: Ref<number | undefined>
  /** Chosen with a click, a tap or the arrows. It stays while the pointer crosses other rows on its way to a button. */
  chosenId: Ref<number | undefined>
  pointedId: Ref<number | undefined>
  /** What the keys act on: the entry under the pointer, or else the chosen one. */
  entry: ComputedRef<JudgedEntry | undefined>
  choose(entryId: number | undefined): void
}

const moves: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

export function useSelection(lists: ComputedRef<JudgedPlayer[]>): Selection {
  const playerId = ref<number>()
  const chosenId = ref<number>()
  const pointedId = ref<number>()
  const entry = computed(() =>
    lists.value
      .flatMap(({ entries }) => entries)
      .find(({ id }) => id === (pointedId.value ?? chosenId.value)),
  )

  function choose(entryId: number | undefined): void {
    const list = lists.value.find(({ entries }) => entries.some(({ id }) => id === entryId))
    playerId.value = list?.id ?? playerId.value
    chosenId.value = entryId
    pointedId.value = undefined
  }

  async function move([across, down]: [number, number]): Promise<void> {
    choose(entry.value?.id)
    const clamp = (index: number, length: number): number => Math.max(0, Math.min(length - 1, index))
    const column = lists.value.findIndex(({ id }) => id === playerId.value)
    const row = lists.value[column]?.entries.findIndex(({ id }) => id === chosenId.value) ?? -1
    const list = lists.value[clamp(column + across, lists.value.length)]
    playerId.value = list?.id
    chosenId.value = list?.entries[clamp(row + down, list.entries.length)]?.id
    await nextTick()
    document.querySelector(`[data-entry="${chosenId.value}"]`)?.scrollIntoView({ block: 'nearest' })
  }

  useKeys((key) => {
    const step = moves[key]
    return step && (() => move(step))
  })
  return { playerId, chosenId, pointedId, entry, choose }
}
