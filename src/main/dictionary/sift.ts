import { longestWord } from '../../shared/games/boggle/lexicon.ts'
import { InputError } from '../../shared/input-error.ts'
import type { LanguageName } from '../../shared/languages/names.ts'
import { isDiceWord, spellOnDice } from '../../shared/languages/spelling.ts'
import { message, type Message, type PlainCode } from '../../shared/messages/message.ts'
import type { Item } from './formats/item.ts'

export interface Skipped {
  reason: Message
  count: number
  examples: string[]
}

/** Which words count although the list's ordinary words are written otherwise. */
export interface CaseChoices {
  keepCapitalised?: boolean
  keepCapitals?: boolean
}

export interface Sifted {
  words: Set<string>
  /** Each way in which the list writes a word, for the words that it writes with marks. */
  spellings: Map<string, string[]>
  definitions: Map<string, string>
  skipped: Skipped[]
  /** The choices that bear on this list, as they stand. */
  cases: CaseChoices
}

const mostWords = 5_000_000
const mostItems = 60_000_000
const examplesKept = 5
const longestDefinition = 1000

function faultOf(word: string): PlainCode | undefined {
  if (word.length > longestWord) return 'dictionary.skippedTooLong'
  if (isDiceWord(word)) return word.length < 2 ? 'dictionary.skippedLetter' : undefined
  if (word.includes(' ')) return 'dictionary.skippedPhrase'
  if (word.includes('-')) return 'dictionary.skippedHyphen'
  if (word.includes("'")) return 'dictionary.skippedApostrophe'
  return word.includes('.') ? 'dictionary.skippedAbbreviation' : 'dictionary.skippedSigns'
}

type Case = 'lower' | 'upper' | 'capitalised'

const caseOf = (text: string): Case =>
  text === text.toLowerCase() ? 'lower' : /[^\P{Ll}ß]/u.test(text) ? 'capitalised' : 'upper'

/** A spreadsheet puts these two in capitals, however they were typed. */
const isTruthValue = (text: string): boolean => text === 'TRUE' || text === 'FALSE'

/** Capitals mark a name only where the list's ordinary words are written otherwise. */
function ordinaryCase({ lower, upper, capitalised }: Record<Case, Map<string, Item>>): Case {
  const inCapitals = upper.size - Number(upper.has('true')) - Number(upper.has('false'))
  if (lower.size * 50 >= inCapitals + capitalised.size) return 'lower'
  return inCapitals >= capitalised.size ? 'upper' : 'capitalised'
}

/** Keeps what the rules count as words, and says what became of the rest. */
export function sift(items: Iterable<Item>, language: LanguageName, choices: CaseChoices): Sifted {
  const skipped = new Map<string, Skipped>()
  function skip(reason: PlainCode, text: string): void {
    const group = skipped.get(reason) ?? { reason: message(reason), count: 0, examples: [] }
    skipped.set(reason, group)
    if (group.count++ < examplesKept) group.examples.push(text.slice(0, 60))
  }

  const byCase: Record<Case, Map<string, Item>> = {
    lower: new Map(),
    upper: new Map(),
    capitalised: new Map(),
  }
  const spellings = new Map<string, string[]>()
  function noteSpelling(word: string, text: string): void {
    const written = text.trim().toLowerCase().normalize('NFC')
    const ways = spellings.get(word) ?? (Object.values(byCase).some((kept) => kept.has(word)) ? [word] : [])
    if (!ways.includes(written) && (ways.length > 0 || written !== word))
      spellings.set(word, [...ways, written])
  }
  let seen = 0
  let different = 0
  for (const item of items) {
    const word = spellOnDice(item.text.slice(0, 2 * longestWord), language)
    const fault = item.skip ?? faultOf(word)
    const kept = byCase[caseOf(item.text)]
    const earlier = kept.get(word)
    if (!fault && language !== 'en') noteSpelling(word, item.text)
    if (fault) skip(fault, item.text)
    else if (!earlier) {
      kept.set(word, item)
      different++
    } else if (item.definition && (earlier.definition?.length ?? 0) < longestDefinition)
      earlier.definition = [...new Set([earlier.definition, item.definition])].filter(Boolean).join(' / ')
    if (different > mostWords || ++seen > mostItems)
      throw new InputError(message('dictionary.tooManyWords', { most: mostWords }))
  }

  const ordinary = ordinaryCase(byCase)
  const words = new Set<string>()
  const definitions = new Map<string, string>()
  const cases: CaseChoices = {}
  for (const wordCase of new Set<Case>([ordinary, 'lower', 'upper', 'capitalised'])) {
    const isOrdinary = wordCase === 'lower' || wordCase === ordinary || ordinary === 'capitalised'
    const choice = wordCase === 'upper' ? 'keepCapitals' : 'keepCapitalised'
    for (const [word, { text, definition }] of byCase[wordCase]) {
      if (words.has(word)) continue
      if (isOrdinary || isTruthValue(text) || (cases[choice] = choices[choice] ?? false)) {
        words.add(word)
        if (definition) definitions.set(word, definition.slice(0, longestDefinition).replace(/\s+/g, ' '))
      } else skip(wordCase === 'upper' ? 'dictionary.skippedCapitals' : 'dictionary.skippedName', text)
    }
  }
  return {
    words,
    spellings,
    definitions,
    cases,
    skipped: [...skipped.values()].sort((a, b) => b.count - a.count),
  }
}
