import { makeCompiled, type WordTraits } from '../../src/main/dictionary/format.ts'
import type { LanguageName } from '../../src/shared/languages/names.ts'
import { isDiceWord, spellOnDice } from '../../src/shared/languages/spelling.ts'
import { glossaryFiles } from './glossary-files.ts'

/** What decides which words are everyday, and which are offensive. */
export interface Usage {
  /** The words of film subtitles in lower case, commonest first. */
  spoken: string[]
  /** In lower case. The subtitles do not tell a name from a rare word with its letters. */
  names: Set<string>
  /** Their inflections are marked with them. */
  offensive: string[]
  /** Slang, rated from 0 to 2 by how likely a use of it is profane. */
  slang?: Record<string, number>
  neverInnocent: RegExp
}

/** The commonness of the words up to each rank. From 0.5 they are everyday. */
const grades: [rank: number, commonness: number][] = [
  [1500, 1],
  [5000, 0.87],
  [10_000, 0.67],
  [20_000, 0.53],
  [Infinity, 0.4],
]
/** A form that is not heard itself, though its base is: the subjunctive of a common verb. */
const unheardForm = 0.27
export const longestAbbreviation = 5
const commonRank = 10_000

/** A word, by the ways that it is written. */
interface Entry {
  /** In lower case. */
  spellings: string[]
  bases: string[]
}

/** Gathers a language's words, each as its sources write it, and compiles them. */
export class WordStock {
  readonly #language: Exclude<LanguageName, 'en'>
  readonly #entries = new Map<string, Entry>()

  constructor(language: Exclude<LanguageName, 'en'>) {
    this.#language = language
  }

  #spell(text: string): string {
    return spellOnDice(text, this.#language)
  }

  /** Takes only what the rules count: letters alone, with a vowel, and not in capitals. */
  add(written: string, base?: string): void {
    const lower = written.toLowerCase()
    const word = this.#spell(lower)
    let entry = this.#entries.get(word)
    if (lower !== written && /.\p{Lu}/u.test(written)) return
    if (!entry) {
      if (word.length < 2 || !isDiceWord(word) || !/[aeiouy]/.test(word)) return
      this.#entries.set(word, (entry = { spellings: [lower], bases: base ? [base] : [] }))
    }
    if (!entry.spellings.includes(lower)) entry.spellings.push(lower)
    if (base && !entry.bases.includes(base)) entry.bases.push(base)
  }

  has(written: string): boolean {
    return this.#entries.has(this.#spell(written))
  }

  /** Drops the short words that start or end with consonants that no longer word does: USW, SRTA. */
  dropAbbreviations(): void {
    const [openings, endings] = [new Set<string>(), new Set<string>()]
    for (const word of this.#entries.keys()) {
      if (word.length <= longestAbbreviation) continue
      openings.add(word.slice(0, 2))
      endings.add(word.slice(-2))
    }
    const isOdd = (pair: string, usual: Set<string>): boolean => !/[aeiouy]/.test(pair) && !usual.has(pair)
    for (const word of this.#entries.keys())
      if (isOdd(word.slice(0, 2), openings) || isOdd(word.slice(-2), endings)) this.#entries.delete(word)
  }

  /** The dictionary and its glossary, by file name. */
  compile({ spoken, names, offensive, slang = {}, neverInnocent }: Usage): Map<string, Buffer> {
    const entries = this.#entries
    const ranks = new Map(spoken.map((word, rank) => [word, rank]))
    const rankOf = (written: string): number => ranks.get(written) ?? Number.MAX_SAFE_INTEGER
    // A word that everyone uses has an innocent meaning first, whatever it means in some place's slang.
    const profane = Object.keys(slang).filter((word) => slang[word] === 2 && rankOf(word) >= commonRank)
    const coarse = new Set([...offensive, ...profane].map((word) => word.toLowerCase()))

    const heard = spoken.filter((written) => entries.get(this.#spell(written))?.spellings.includes(written))
    const basesOf = (written: string): string[] => entries.get(this.#spell(written))!.bases
    const heardBases = new Set(heard.filter((written) => !names.has(written)).flatMap(basesOf))
    const commonness = new Map<string, number>()
    // A word that is also a name shows that it is used as a word by another of its forms.
    for (const written of heard.toReversed())
      if (!names.has(written) || basesOf(written).some((base) => heardBases.has(base)))
        commonness.set(this.#spell(written), grades.find(([rank]) => rankOf(written) < rank)![1])

    function traitsOf(word: string): WordTraits {
      const { spellings, bases } = entries.get(word)!
      return {
        commonness: commonness.get(word) ?? (bases.some((base) => heardBases.has(base)) ? unheardForm : 0),
        offensive:
          neverInnocent.test(word) ||
          spellings.some((written) => coarse.has(written)) ||
          (bases.length > 0 && bases.every((base) => coarse.has(base.toLowerCase()))),
      }
    }

    const words = [...entries.keys()].sort()
    const spellings = new Map<string, string[]>()
    for (const [word, { spellings: ways }] of entries)
      if (ways.length > 1 || ways[0] !== word)
        spellings.set(
          word,
          ways.sort((a, b) => rankOf(a) - rankOf(b)),
        )
    const files = glossaryFiles(this.#language, words, (word) => {
      const { spellings, bases } = entries.get(word)!
      // A word that is a base itself is not explained by another that happens to have such a form.
      return bases.some((base) => spellings.includes(base.toLowerCase())) ? undefined : bases.join(' ')
    })
    return files.set(
      `${this.#language}.dict`,
      makeCompiled(words, traitsOf, { language: this.#language, spellings }),
    )
  }
}
