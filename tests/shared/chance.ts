import { afterEach, beforeEach, vi } from 'vitest'

export const seeded = (seed: number) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32

/** Each look at the clock moves it on, so a search with a deadline does the same work on every machine. */
export function useCountedClock(millisecondsPerLook: number): void {
  beforeEach(() => {
    let looks = 0
    vi.spyOn(Date, 'now').mockImplementation(() => ++looks * millisecondsPerLook)
  })
  afterEach(() => void vi.restoreAllMocks())
}
