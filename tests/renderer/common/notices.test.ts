import { createPinia } from 'pinia'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { useNotices } from '../../../src/renderer/common/notices.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

it.each([0, 100, 399, 400, 1000, 60_000])('takes a problem away with a screen left after %i ms', (shown) => {
  const store = useNotices(createPinia())
  const texts = () => store.notices.map(({ text }) => text)
  store.alarm('The disk is full.')
  store.complain('That is no board.')
  vi.advanceTimersByTime(shown)
  store.moveOn()
  // Only one that nobody could have seen lingers.
  expect(texts().includes('That is no board.')).toBe(shown < 400)
  vi.runAllTimers()
  expect(texts()).toEqual(['The disk is full.'])
})
