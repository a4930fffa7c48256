import type { ComputedRef } from 'vue'
import type { Clock } from '../../main/referee/phones/writing-time.ts'
import { useTimeLeft } from '../common/clock.ts'
import { laptopIsAheadBy } from './laptop.ts'

function onOwnClock({ timer, rules }: Clock): Pick<Clock, 'timer' | 'rules'> {
  if (timer.state !== 'running') return { timer, rules }
  return { rules, timer: { ...timer, endsAt: timer.endsAt - laptopIsAheadBy.value } }
}

/** By the laptop's clock. Undefined in a round without a timer. */
export const useLaptopTime = (clock: () => Clock | null): ComputedRef<number | undefined> =>
  useTimeLeft(
    () => (clock() ? onOwnClock(clock()!) : undefined),
    () => clock()?.extraSeconds,
  )
