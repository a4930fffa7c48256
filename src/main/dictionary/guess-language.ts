import { languageNames, type LanguageName } from '../../shared/languages/names.ts'
import { languages } from '../../shared/languages/registry.ts'
import { isDiceWord, spellOnDice } from '../../shared/languages/spelling.ts'
import { builtInFile } from './built-in.ts'
import { openDictionary, type Dictionary } from './dictionary.ts'

const sampleSize = 1000
/** English has fewer words with accents than this, loans and all. */
const loanShare = 0.05
/** A marked letter speaks for the languages that have it and against the rest, though less than a known word does. */
const markWeight = 0.5
/** The share of evidence under which a list is in none of the other languages. */
const leastSupport = 0.4

export const widestDictionary = (language: LanguageName): Dictionary =>
  openDictionary(builtInFile(language === 'en' ? 'en-large' : languages[language].dictionary))

const marksOf = (word: string): string[] => word.match(/[^a-z]/gu) ?? []

/**
 * The language whose letters and words a list has. Letters alone would not do: French lists are often
 * written without accents, and a class's twenty English words may have CAFÉ and PIÑATA among them.
 */
export function guessLanguage(entries: readonly string[]): LanguageName {
  const stride = Math.ceil(entries.length / sampleSize)
  const words = entries
    .filter((entry, at) => at % stride === 0 && isDiceWord(spellOnDice(entry)))
    .map((entry) => entry.trim().toLowerCase().normalize('NFC'))
  const mean = (valueOf: (word: string) => number): number =>
    words.reduce((sum, word) => sum + valueOf(word), 0) / words.length

  function supportFor(language: LanguageName): number {
    const { has, spellingsOf } = widestDictionary(language)
    const { markedLetters } = languages[language]
    return mean((word) => {
      const [spelt, marks] = [spellOnDice(word, language), marksOf(word)]
      if (marks.length === 0 || language === 'en') return Number(has(spelt))
      if (!marks.every((mark) => markedLetters.includes(mark))) return -markWeight
      return markWeight + Number(spellingsOf(spelt).includes(word))
    })
  }

  if (words.length === 0) return 'en'
  const english = supportFor('en')
  if (english >= 0.5 && mean((word) => Number(marksOf(word).length > 0)) < loanShare) return 'en'
  let best = { language: 'en' as LanguageName, support: Math.max(english, leastSupport) }
  for (const language of languageNames.filter((name) => name !== 'en')) {
    const support = supportFor(language)
    if (support > best.support) best = { language, support }
  }
  return best.language
}
