import { computed, onScopeDispose, ref, watch } from 'vue'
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

  // The main window and the big screen play side by side, and stay in step.
  const otherWindows = new BroadcastChannel('reveal')
  otherWindows.onmessage = ({ data }: MessageEvent<[number, boolean]>) =>
    ([position.value, isPaused.value] = data)
  onScopeDispose(() => otherWindows.close())

  function byHand(by: number, pauses: boolean): void {
    isPaused.value = pauses
    move(by)
    otherWindows.postMessage([position.value, pauses])
  }
  return { index, isPaused, step: (by: number) => byHand(by, true), pause: () => byHand(0, !isPaused.value) }
}
