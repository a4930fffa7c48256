import { ref, watch } from 'vue'
import type { Ref } from 'vue'

export const glanceMilliseconds = 400

/** True for a moment at first and whenever `shown` changes: an Enter then was meant for what came before. */
export function useJustShown(shown: () => unknown = () => true): Readonly<Ref<boolean>> {
  const isJustShown = ref(true)
  watch(
    shown,
    (_, __, onCleanup) => {
      isJustShown.value = true
      const glance = setTimeout(() => (isJustShown.value = false), glanceMilliseconds)
      onCleanup(() => clearTimeout(glance))
    },
    { immediate: true },
  )
  return isJustShown
}
