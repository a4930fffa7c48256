import { computed, onScopeDispose, shallowReactive } from 'vue'
import { layers } from './keys.ts'

const holds = shallowReactive(new Set<() => unknown>())

/** Keeps the window from moving on by itself while someone is in the middle of something. */
export function useHold(isBusy: () => unknown = () => true): void {
  holds.add(isBusy)
  onScopeDispose(() => holds.delete(isBusy))
}

export const isHeld = computed(() => layers.value.length > 0 || [...holds].some((isBusy) => isBusy()))
