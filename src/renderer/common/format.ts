import { words } from './words.ts'

export const showDay = (time: number): string =>
  new Date(time).toLocaleDateString(words.locale, { dateStyle: 'medium' })

export function showClock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}
