import { onScopeDispose, reactive, watch } from 'vue'
import type { Ref } from 'vue'

const gap = 10

interface Size {
  width: number
  height: number
}

/** The least size of a card, and its height when there are few. */
export const cardShapes = {
  small: { width: 270, height: 172, tallest: 240 },
  large: { width: 390, height: 240, tallest: 320 },
  long: { width: 520, height: 172, tallest: 240 },
}

/** How many cards fit without scrolling. One key accepts a page, so none of it may be out of sight. */
export function gridOf(room: Size, shape: (typeof cardShapes)['small']) {
  const fit = (space: number, size: number): number => Math.max(1, Math.floor((space + gap) / (size + gap)))
  const columns = fit(room.width, shape.width)
  return {
    columns,
    capacity: columns * fit(room.height, shape.height),
    cardHeight: (count: number): number =>
      Math.min(shape.tallest, (room.height + gap) / Math.max(1, Math.ceil(count / columns)) - gap),
  }
}

export function useRoomIn(area: Readonly<Ref<HTMLElement | null>>): Size {
  const room = reactive({ width: 0, height: 0 })
  const measure = (): unknown =>
    Object.assign(room, { width: area.value?.clientWidth ?? 0, height: area.value?.clientHeight ?? 0 })
  const observer = new ResizeObserver(measure)
  watch(area, (element) => element && (observer.observe(element), measure()), { flush: 'sync' })
  onScopeDispose(() => observer.disconnect())
  return room
}
