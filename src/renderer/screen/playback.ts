import { computed, ref, watch } from 'vue'
import type { Beat } from '../../shared/tournament/reveal.ts'

/** Walks through the beats at their own pace. Stepping by hand pauses it. */
export function usePlayback(beats: () => Beat[], onEnd: () => void) {
  const position = ref(0)
  const isPaused = ref(false)
  // A correction can shorten the reveal while it plays.
  const index = computed(() => Math.min(position.value, beats().length - 1))

  function move(by: number): void {
    if (index.value + by >= beats().length) onEnd()
    else position.value = Math.max(0, index.value + by)
  }

  watch(
    [index, isPaused],
    (_, __, onCleanup) => {
      if (isPaused.value) return
      const waiting = setTimeout(move, beats()[index.value]?.milliseconds, 1)
      onCleanup(() => clearTimeout(waiting))
    },
    { immediate: true },
  )

  function step(by: number): void {
    isPaused.value = true
    move(by)
  }
  return { index, isPaused, step }
}
