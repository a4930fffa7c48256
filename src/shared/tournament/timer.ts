/** Stored as clock times, so that it runs on across a restart and agrees in every window. */
export type Timer =
  { state: 'ready' } | { state: 'running'; endsAt: number } | { state: 'paused'; left: number }

export const timerActions = ['start', 'pause', 'finish', 'reset'] as const
export type TimerAction = (typeof timerActions)[number]

export function millisecondsLeft(timer: Timer, seconds: number, now: number): number {
  if (timer.state === 'ready') return seconds * 1000
  return timer.state === 'paused' ? timer.left : Math.max(0, timer.endsAt - now)
}

export function nextTimer(timer: Timer, action: TimerAction, seconds: number, now: number): Timer {
  const left = millisecondsLeft(timer, seconds, now)
  switch (action) {
    case 'start':
      return { state: 'running', endsAt: now + left }
    case 'pause':
      return { state: 'paused', left }
    case 'finish':
      return { state: 'paused', left: 0 }
    case 'reset':
      return { state: 'ready' }
  }
}
