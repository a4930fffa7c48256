import { computed, ref, watch } from 'vue'
import type { ComputedRef } from 'vue'
import type { EntryView } from '../../main/referee/table/table-view.ts'
import { useEntries } from '../play/entries.ts'
import { useTable } from '../play/table.ts'

export interface ReviewPage {
  entries: ComputedRef<EntryView[]>
  /** How many questions are not on it. */
  rest: ComputedRef<number>
  turn(): void
}

/** The table's questions, a screenful at a time. A card keeps its place until the page is turned, whatever is answered meanwhile. */
export function useReviewPage(capacity: () => number): ReviewPage {
  const { table } = useTable()
  const { sources } = useEntries()
  const ids = ref<number[]>([])
  let newestId = 0

  /** A sheet that is being read again is left out, and comes back as new cards. */
  function entryOf(id: number): EntryView | [] {
    const source = sources.value.get(id)
    return source && source.sheet.status !== 'waiting' ? source.entry : []
  }
  /** By stake, but with the same guess from several players together. */
  const questions = computed(() => {
    const byGuess = Map.groupBy(table.value?.questions.flatMap(entryOf) ?? [], ({ text }) => text)
    return [...byGuess.values()].flat().map(({ id }) => id)
  })

  function fill(): void {
    // The parts of an entry that was split or joined take its place.
    const parts = questions.value.filter((id) => id > newestId).sort((a, b) => a - b)
    const kept = ids.value.flatMap((id) => (sources.value.has(id) ? id : parts.splice(0)))
    const staying = kept.flatMap(entryOf).map(({ id }) => id)
    ids.value = [...new Set([...staying, ...questions.value])].slice(0, Math.max(staying.length, capacity()))
    newestId = [...sources.value.keys()].reduce((a, b) => Math.max(a, b), newestId)
  }
  watch([questions, capacity], fill, { immediate: true })

  const entries = computed(() => ids.value.slice(0, capacity()).flatMap(entryOf))
  return {
    entries,
    rest: computed(
      () => questions.value.filter((id) => !entries.value.some((entry) => entry.id === id)).length,
    ),
    turn(): void {
      ids.value = []
      fill()
    },
  }
}
