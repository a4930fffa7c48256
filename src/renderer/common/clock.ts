import { computed, onScopeDispose, ref, watch } from 'vue'
import type { ComputedRef } from 'vue'
import { millisecondsLeft } from '../../shared/tournament/timer.ts'
import type { Timer } from '../../shared/tournament/timer.ts'
import { stayAwake } from './stay-awake.ts'

/** A round's time left, rounded up to whole seconds, in milliseconds. The display stays on while it runs. */
export function useTimeLeft(
  round: () => { timer: Timer; rules: { seconds: number } } | undefined,
  extraSeconds: () => number | undefined = () => 0,
): ComputedRef<number | undefined> {
  const now = ref(Date.now())
  const tick = (): void => void (now.value = Date.now())
  const ticking = setInterval(tick, 100)
  onScopeDispose(() => clearInterval(ticking))
  watch(round, tick, { flush: 'sync' })
  const left = computed(() => {
    const current = round()
    return (
      current &&
      Math.ceil(millisecondsLeft(current.timer, current.rules.seconds, now.value, extraSeconds()) / 1000) *
        1000
    )
  })
  stayAwake(() => round()?.timer.state === 'running' && Boolean(left.value))
  return left
}
