import type { EditionName } from '../names.ts'
import { interim, type Interim } from '../../interim.ts'
import { message } from '../../messages/message.ts'

const ligatures: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' }

export const isPlainWord = (text: string): boolean => /^[a-z]+$/.test(text)

/** Lower case without accents. Hyphens and apostrophes stay, since they are why a word is refused. */
export function foldWord(text: string): string {
  const lower = text.trim().toLowerCase()
  if (isPlainWord(lower)) return lower
  return lower
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[ßæœøłđı]/g, (letter) => ligatures[letter] ?? letter)
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
}

/** What the dice must spell of a folded word. */
export const lettersOf = (word: string): string => word.replace(/[-'. ]/g, '')

/** Why the rules refuse a word with one of these marks, whatever the dictionary says. */
export const formFaults = {
  '-': message('boggle.hasHyphen'),
  "'": message('boggle.hasApostrophe'),
  '.': message('boggle.isAbbreviation'),
  ' ': message('boggle.hasSpace'),
}
export const formMarks = Object.keys(formFaults) as (keyof typeof formFaults)[]

export const faultyMark = (word: string): keyof typeof formFaults | undefined =>
  formMarks.find((mark) => word.includes(mark))

export function faultOfForm(word: string): Interim | undefined {
  const mark = faultyMark(word)
  return mark && interim(formFaults[mark])
}

export function pointsFor(length: number, edition: EditionName): number {
  if (edition === 'super-big' && length >= 9) return 2 * length
  if (length >= 8) return 11
  if (length === 7) return 5
  return Math.max(1, length - 3)
}
