import { computed, onScopeDispose, ref, watch } from 'vue'
import type { Beat } from '../../shared/tournament/reveal.ts'
import { positionAt, type Cue } from './reveal-position.ts'

/** The last step or pause, with the start of the reveal that it was made in. */
const storageKey = 'reveal'

function cueOf(startedAt: number | null | undefined): Cue {
  const [reveal, cue] = JSON.parse(localStorage.getItem(storageKey) ?? '[]') as [number?, Cue?]
  return startedAt && reveal === startedAt && cue
    ? cue
    : { index: 0, at: startedAt ?? Date.now(), isPaused: false }
}

/**
 * Walks through the beats at their own pace. Stepping by hand pauses it.
 * Given `startedAt`, a window that is opened or reloaded joins in where the reveal has got to.
 */
export function usePlayback(beats: () => Beat[], onEnd: () => void, startedAt?: number | null) {
  const cue = cueOf(startedAt)
  const joined = positionAt(beats(), cue, Date.now())
  const position = ref(Math.max(0, joined.index))
  const isPaused = ref(cue.isPaused)
  // A correction can shorten the reveal while it plays.
  const index = computed(() => Math.min(position.value, beats().length - 1))

  function move(by: number): void {
    if (index.value + by >= beats().length) onEnd()
    else position.value = Math.max(0, index.value + by)
  }

  watch(
    [index, isPaused],
    (_, [before], onCleanup) => {
      if (isPaused.value) return
      const waiting = setTimeout(
        move,
        before === undefined ? joined.left : beats()[index.value]?.milliseconds,
        1,
      )
      onCleanup(() => clearTimeout(waiting))
    },
    { immediate: true },
  )

  // The main window and the big screen play side by side, and stay in step.
  const otherWindows = new BroadcastChannel('reveal')
  otherWindows.onmessage = ({ data }: MessageEvent<Cue>) =>
    ([position.value, isPaused.value] = [data.index, data.isPaused])
  onScopeDispose(() => otherWindows.close())

  function byHand(by: number, pauses: boolean): void {
    isPaused.value = pauses
    move(by)
    const cue: Cue = { index: position.value, at: Date.now(), isPaused: pauses }
    otherWindows.postMessage(cue)
    if (startedAt) localStorage.setItem(storageKey, JSON.stringify([startedAt, cue]))
  }
  return { index, isPaused, step: (by: number) => byHand(by, true), pause: () => byHand(0, !isPaused.value) }
}
