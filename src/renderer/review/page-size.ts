import { computed, onScopeDispose, reactive, watch } from 'vue'
import type { ComputedRef, Ref } from 'vue'

const gap = 10
const tallest = 240

export interface PageSize {
  /** How many cards fit without scrolling. One key accepts a page, so none of it may be out of sight. */
  columns: number
  rows: number
  height: number
}

/** Few cards have larger ink. */
export function cardHeight({ columns, height }: PageSize, count: number): number {
  return Math.min(tallest, (height + gap) / Math.max(1, Math.ceil(count / columns)) - gap)
}

export function usePageSize(
  area: Readonly<Ref<HTMLElement | null>>,
  least: { width: number; height: number },
): ComputedRef<PageSize> {
  const room = reactive({ width: 0, height: 0 })
  const measure = (): unknown =>
    Object.assign(room, { width: area.value?.clientWidth ?? 0, height: area.value?.clientHeight ?? 0 })
  const observer = new ResizeObserver(measure)
  watch(area, (element) => element && (observer.observe(element), measure()), { flush: 'sync' })
  onScopeDispose(() => observer.disconnect())

  return computed(() => {
    const fit = (space: number, size: number): number => Math.max(1, Math.floor((space + gap) / (size + gap)))
    const columns = fit(room.width, least.width)
    const rows = fit(room.height, least.height)
    return { columns, rows, height: room.height }
  })
}
