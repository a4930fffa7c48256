import { spellOnDice } from '../../languages/spelling.ts'
import type { EditionName } from '../names.ts'
import { message, type Message } from '../../messages/message.ts'
import type { Lexicon } from './lexicon.ts'

/** Lower case without accents, whatever the language: for comparing names. Words take `spellOnDice`. */
export const foldWord = (text: string): string => spellOnDice(text, 'en')

export const isPlainWord = (text: string): boolean => /^[a-z]+$/.test(text)

/** How the language writes a word. Where the same dice spell several (CÔTE, CÔTÉ), it is the one that was entered. */
export function properForm(entered: string, word: string, lexicon: Lexicon): string {
  const ways = lexicon.spellingsOf?.(word) ?? []
  const asEntered = entered.trim().toLowerCase().normalize('NFC')
  return ways.includes(asEntered) ? asEntered : (ways[0] ?? word)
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

export function faultOfForm(word: string): Message | undefined {
  const mark = faultyMark(word)
  return mark && formFaults[mark]
}

export function pointsFor(length: number, edition: EditionName): number {
  if (edition === 'super-big' && length >= 9) return 2 * length
  if (length >= 8) return 11
  if (length === 7) return 5
  return Math.max(1, length - 3)
}
