import type { LanguageName } from './names.ts'
import { languages } from './registry.ts'

/** Letters that Unicode does not take apart into a letter and an accent. */
const ligatures: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' }

const unaccented = (letter: string): string =>
  letter
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/./gu, (bare) => ligatures[bare] ?? bare)

/**
 * A word in lower case as the dice spell it: BÄR is `baer` in German, and AÑO is `año` in Spanish.
 * Two entries that give the same are one word. Hyphens and apostrophes stay, since they are why a word is refused.
 */
export function spellOnDice(text: string, language: LanguageName = 'en'): string {
  const lower = text.trim().toLowerCase()
  if (/^[a-z]*$/.test(lower)) return lower
  const { onDice } = languages[language]
  return lower
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/\p{Cf}/gu, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^ -~]/gu, (letter) => onDice[letter] ?? unaccented(letter))
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
}

/** Whether a word, as `spellOnDice` gives it, has only letters that some die shows. */
export const isDiceWord = (word: string): boolean => /^[a-zñ]+$/.test(word)
