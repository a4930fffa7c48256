/** Stored as clock times, so that it runs on across a restart and agrees in every window. */
export type Timer =
  | { state: 'ready' }
  | { state: 'running'; endsAt: number }
  /** `overrun` is how far past the usual end it was paused. With no time left and no overrun, it was ended for all. */
  | { state: 'paused'; left: number; overrun?: number }

export const timerActions = ['start', 'pause', 'finish', 'reset'] as const
export type TimerAction = (typeof timerActions)[number]

/** How much longer than the others a player may be given. */
export const mostExtraSeconds = 3600

/** Negative once the usual time is up. */
function untilUsualEnd(timer: Timer, seconds: number, now: number): number {
  if (timer.state === 'ready') return seconds * 1000
  if (timer.state === 'running') return timer.endsAt - now
  return timer.left > 0 ? timer.left : -(timer.overrun ?? mostExtraSeconds * 1000)
}

/** With `extraSeconds`, for a player who has that much more. */
export const millisecondsLeft = (timer: Timer, seconds: number, now: number, extraSeconds = 0): number =>
  Math.max(0, untilUsualEnd(timer, seconds, now) + extraSeconds * 1000)

export function nextTimer(timer: Timer, action: TimerAction, seconds: number, now: number): Timer {
  const left = untilUsualEnd(timer, seconds, now)
  switch (action) {
    case 'start':
      return { state: 'running', endsAt: now + left }
    case 'pause':
      return left > 0 ? { state: 'paused', left } : { state: 'paused', left: 0, overrun: Math.abs(left) }
    case 'finish':
      return { state: 'paused', left: 0 }
    case 'reset':
      return { state: 'ready' }
  }
}
