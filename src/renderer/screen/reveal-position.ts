import type { Beat } from '../../shared/tournament/reveal.ts'

/** A beat that was on show from a known time: the first, or one that somebody stepped to. */
export interface Cue {
  index: number
  at: number
  isPaused: boolean
}

/** The beat that is due, and for how much longer. A reveal that nobody watched to its end still shows its last beat. */
export function positionAt(
  beats: readonly Pick<Beat, 'milliseconds'>[],
  cue: Cue,
  now: number,
): { index: number; left: number } {
  let passed = cue.isPaused ? 0 : Math.max(0, now - cue.at)
  for (let index = cue.index; index < beats.length; index++) {
    const { milliseconds } = beats[index]!
    if (passed < milliseconds) return { index, left: milliseconds - passed }
    passed -= milliseconds
  }
  return { index: beats.length - 1, left: beats.at(-1)?.milliseconds ?? 0 }
}
