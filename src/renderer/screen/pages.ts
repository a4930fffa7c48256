import { computed, onScopeDispose, ref } from 'vue'
import { useKeys } from '../common/keys.ts'
import { t } from '../common/words.ts'

const pageMilliseconds = 10_000
const directions: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }

/** The arrows, and the keys that a presenter's clicker sends. */
export function useTurningKeys(turn: (by: number) => void): void {
  useKeys((key) => (directions[key] ? () => turn(directions[key] ?? 0) : undefined))
}

/** Shows a long list in pages of even length, which turn by themselves or with the arrows. */
export function usePages(length: () => number, mostPerPage: () => number) {
  const turns = ref(0)
  const count = computed(() => Math.max(1, Math.ceil(length() / mostPerPage())))
  const index = computed(() => ((turns.value % count.value) + count.value) % count.value)
  const size = computed(() => Math.ceil(length() / count.value))

  let waiting = setTimeout(turn, pageMilliseconds, 1)
  function turn(by: number): void {
    turns.value = index.value + by
    clearTimeout(waiting)
    waiting = setTimeout(turn, pageMilliseconds, 1)
  }
  onScopeDispose(() => clearTimeout(waiting))
  useTurningKeys(turn)

  const range = computed((): [number, number] => [index.value * size.value, (index.value + 1) * size.value])
  const label = computed(() =>
    count.value > 1 ? t('screen.page', { page: index.value + 1, pages: count.value }) : '',
  )
  return { range, size, label }
}
