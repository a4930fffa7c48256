import { faultOfForm, foldWord, lettersOf } from '../../shared/games/boggle/word.ts'
import { builtInFile, type BuiltInName } from './built-in.ts'
import { openDictionary, type Dictionary } from './dictionary.ts'
import { findGloss, type Gloss, type PartOfSpeech } from './glossary.ts'
import { respellings, type Spelling } from './spelling.ts'

export interface Definition {
  /** The word that is defined: GOOSE for GEESE. */
  word: string
  /** Absent from an imported lexicon's own definition. */
  partOfSpeech?: PartOfSpeech
  text: string
}

export interface Lookup {
  word: string
  valid: boolean
  /** Why the word is refused. */
  reason?: string
  definitions: Definition[]
  others: { label: string; valid: boolean }[]
}

const kinds: Record<NonNullable<Gloss['other']>['kind'], string> = {
  name: 'a proper noun',
  abbreviation: 'an abbreviation',
  hyphenated: 'written with a hyphen',
  apostrophe: 'written with an apostrophe',
  phrase: 'more than one word',
}

const isIn = (name: BuiltInName, word: string): boolean => openDictionary(builtInFile(name)).has(word)

function otherKind(word: string): string | undefined {
  const { other } = findGloss(word)
  if (!other) return undefined
  const what = `${other.written} is ${kinds[other.kind]}`
  // The permissive list knows some rare word with these letters, so the name is not the whole story.
  return isIn('en-large', word) ? `Not in the dictionary as an ordinary word, and ${what}` : what
}

function foreignSpelling(word: string, dictionary: Dictionary): string | undefined {
  const [us, uk] = [isIn('en-us', word), isIn('en-gb', word)]
  if (us === uk) return undefined
  const [label, into]: [string, Spelling] = uk ? ['A British', 'american'] : ['An American', 'british']
  const own = respellings(word, into).find((guess) => dictionary.has(guess))
  return own && `${label} spelling of ${own.toUpperCase()}`
}

/** Why a folded word that the dictionary lacks is refused, where we know. */
export function whyRefused(word: string, dictionary: Dictionary): string | undefined {
  return faultOfForm(word) ?? foreignSpelling(word, dictionary) ?? otherKind(word)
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
): Lookup {
  const word = foldWord(text)
  const valid = dictionary.has(word)
  const own = [dictionary, ...others.map((other) => other.dictionary)].flatMap(
    (each) => each.definition(word) ?? [],
  )
  return {
    word,
    valid,
    ...(!valid && { reason: whyRefused(word, dictionary) ?? 'Not in the dictionary' }),
    definitions: [...Array.from(new Set(own), (text) => ({ word, text })), ...define(lettersOf(word))],
    others: others.map((other) => ({ label: other.label, valid: other.dictionary.has(word) })),
  }
}
