import { faultOfForm, lettersOf, properForm } from '../../shared/games/boggle/word.ts'
import type { LanguageName } from '../../shared/languages/names.ts'
import { spellOnDice } from '../../shared/languages/spelling.ts'
import { message, type Message } from '../../shared/messages/message.ts'
import { builtInFile, type BuiltInName } from './built-in.ts'
import { openDictionary, type Dictionary } from './dictionary.ts'
import { findBaseForms, findGloss, type PartOfSpeech } from './glossary.ts'
import { respellings } from './spelling.ts'

export interface Definition {
  /** The word that is defined: GOOSE for GEESE. */
  word: string
  /** Absent from an imported lexicon's own definition. */
  partOfSpeech?: PartOfSpeech
  text: string
}

export interface Lookup {
  /** As the dice spell it. */
  word: string
  /** As the language writes it, where that differs. */
  proper?: string
  valid: boolean
  /** Why the word is refused. */
  reason?: Message
  definitions: Definition[]
  /** The words that it is an inflection of, in the languages for which we have no definitions. */
  baseForms: string[]
  others: { label: string; valid: boolean }[]
}

const kinds = {
  name: 'dictionary.isName',
  abbreviation: 'dictionary.isAbbreviation',
  hyphenated: 'dictionary.isHyphenated',
  apostrophe: 'dictionary.hasApostrophe',
  phrase: 'dictionary.isPhrase',
} as const

const isIn = (name: BuiltInName, word: string): boolean => openDictionary(builtInFile(name)).has(word)

function otherKind(word: string): Message | undefined {
  const { other } = findGloss(word)
  if (!other) return undefined
  const cause = message(kinds[other.kind], { word: other.written })
  // The permissive list knows some rare word with these letters, so the name is not the whole story.
  return isIn('en-large', word) ? message('dictionary.notOrdinary', { cause }) : cause
}

function foreignSpelling(word: string, dictionary: Dictionary): Message | undefined {
  const [us, uk] = [isIn('en-us', word), isIn('en-gb', word)]
  if (us === uk) return undefined
  const own = respellings(word, uk ? 'american' : 'british').find((guess) => dictionary.has(guess))
  if (!own) return undefined
  return message(uk ? 'dictionary.britishSpelling' : 'dictionary.americanSpelling', {
    word: own.toUpperCase(),
  })
}

/** Why a word that the dictionary lacks is refused, where we know. It is spelt as on the dice. */
export function whyRefused(word: string, dictionary: Dictionary): Message | undefined {
  const fault = faultOfForm(word)
  if (fault || dictionary.language !== 'en') return fault
  return foreignSpelling(word, dictionary) ?? otherKind(word)
}

function define(word: string): Definition[] {
  const sensesOf = (lemma: string): Definition[] => {
    const { senses = [], other } = findGloss(lemma)
    return senses.map(([partOfSpeech, text]) => ({ word: other?.written ?? lemma, partOfSpeech, text }))
  }
  const { formOf = [], other } = findGloss(word)
  const inherited = formOf.flatMap(([part, lemma]) =>
    sensesOf(lemma).filter((sense) => sense.partOfSpeech === part),
  )
  // For an ordinary word, a name or phrase that happens to have its letters comes last.
  return other ? [...inherited, ...sensesOf(word)] : [...sensesOf(word), ...inherited]
}

export function lookUp(
  text: string,
  dictionary: Dictionary,
  others: readonly { label: string; dictionary: Dictionary }[] = [],
  language: LanguageName = dictionary.language,
): Lookup {
  const word = spellOnDice(text, language)
  const valid = dictionary.has(word)
  const proper = properForm(text, word, dictionary)
  // The same letters are another word in another language.
  const kindred = others.filter((other) => other.dictionary.language === dictionary.language)
  const own = [dictionary, ...kindred.map((other) => other.dictionary)].flatMap(
    (each) => each.definition(word) ?? [],
  )
  return {
    word,
    ...(proper !== word && { proper }),
    valid,
    ...(!valid && { reason: whyRefused(word, dictionary) ?? message('dictionary.notListed') }),
    definitions: [
      ...Array.from(new Set(own), (text) => ({ word: proper, text })),
      ...(dictionary.language === 'en' ? define(lettersOf(word)) : []),
    ],
    baseForms: dictionary.language === 'en' ? [] : findBaseForms(word, dictionary.language),
    others: kindred.map((other) => ({ label: other.label, valid: other.dictionary.has(word) })),
  }
}
