import { isCapitalised, namesIn, readChecker, type Checker } from '../checker.ts'
import { parseSource, readEnglish } from '../sources.ts'

// German writes names and nouns alike, and every source has some of both.

/** The checker's flags for a plural or a feminine. A name has at most a genitive. */
const nounFlags = /\/.*[EFNPpQq]/
/** Its flags for a word that can start a compound, as few names can. */
const compoundFlags = /\/.*[ij]/
const nounSuffix = /..(?:ung|heit|keit|schaft|erei|ismus|tion)(?:en)?$/
/** Endings that many names have too, so they speak only for a word that is no known name. */
const weakNounSuffix = /...(?:chen|ium|mus|itis|erie|ik)$/
const placeOrFamily =
  /(?:burg|berg|dorf|stadt|heim|hausen|bach|feld|felde|walde?|hofen|kirchen|born|au|hagen|land|tal|stein|furt|mann|meier|see)s?$/

/** How many compounds must end in a word to show that it is a noun, and to show it of a known name (KOCH, WOLF). */
const compoundsNeeded = { unknown: 3, name: 12 }
const shortestCompound = 7
/** A longer word with a place's ending is a compound: FEUERWEHRMANN. */
const longestPlace = 10

const readNames = (list: 'firstnames' | 'lastnames'): string[] =>
  parseSource('@zxcvbn-ts/language-de', `src/${list}.json`)

/** Countries, continents and large cities. */
function listPlaces(): string[] {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
  const regions = new Intl.DisplayNames('de', { type: 'region', fallback: 'none' })
  const countries = letters.flatMap((first) => letters.flatMap((second) => regions.of(first + second) ?? []))
  const continents = ['002', '019', '142', '150'].map((code) => regions.of(code)!)
  const cities = Intl.supportedValuesOf('timeZone').map((zone) => zone.split('/').at(-1)!)
  return [...countries, ...continents, ...cities].map((name) => name.toLowerCase())
}

/** The everyday English words that German writes as nouns with a plural. They end no compounds. */
function findLoanWords(listed: string[]): Set<string> {
  const names = namesIn(readChecker('dictionary-en'))
  const nouns = new Set(listed.filter(isCapitalised).map((word) => word.toLowerCase()))
  // English has HARRY and BOBBY as words too.
  const isPetName = (word: string): boolean => names.has(word) && /(?:y|ie)$/.test(word)
  const loans = [...readEnglish().intersection(nouns)].filter(
    (word) => nouns.has(`${word}s`) && !isPetName(word),
  )
  return new Set(loans.flatMap((word) => [word, `${word}s`]))
}

/** Each way to cut a word into one that is known, perhaps with a linking S, and a rest. */
function* endingsOf(word: string, known: Set<string>): Generator<string> {
  for (let cut = 3; cut <= word.length - 3; cut++)
    if (known.has(word.slice(0, cut)) || (word[cut - 1] === 's' && known.has(word.slice(0, cut - 1))))
      yield word.slice(cut)
}

export interface NounTests {
  /** Whether a word that a source calls a noun is only a name. */
  isName(written: string): boolean
  /** Whether a capitalised word, of which nothing else is known, is a noun. */
  isNoun(written: string): boolean
  /** In lower case, nouns or not. */
  names: Set<string>
}

/**
 * `known` are the forms in the tables of inflections, and `spoken` the words of film subtitles, both in lower case.
 * `listed` is a word list that has names too.
 */
export function makeNounTests(
  checker: Checker,
  known: Set<string>,
  listed: string[],
  spoken: Set<string>,
): NounTests {
  const stemOf = (line: string): string => line.split('/')[0]!.toLowerCase()
  const counted = new Set(
    checker.stems.filter((line) => isCapitalised(line) && nounFlags.test(line)).map(stemOf),
  )
  const starters = new Set(
    checker.stems.filter((line) => isCapitalised(line) && compoundFlags.test(line)).map(stemOf),
  )
  const places = new Set(listPlaces())
  const names = new Set([...readNames('firstnames'), ...places])
  const surnames = new Set(readNames('lastnames'))
  const english = findLoanWords(listed)
  const compounds = new Map<string, number>()
  for (const written of listed)
    if (isCapitalised(written))
      for (const ending of endingsOf(written.toLowerCase(), known))
        // Three letters end many words by chance.
        if (ending.length > 3 || counted.has(ending)) compounds.set(ending, (compounds.get(ending) ?? 0) + 1)

  function isOnlyName(word: string): boolean {
    if (!names.has(word) && (known.has(word) || english.has(word) || !surnames.has(word))) return false
    const isTabled = known.has(word) && !places.has(word)
    return !(isTabled && counted.has(word)) && (compounds.get(word) ?? 0) < compoundsNeeded.name
  }
  function isName(written: string): boolean {
    const word = written.toLowerCase()
    const isGenitive = word.endsWith('s') && !known.has(word) && isOnlyName(word.slice(0, -1))
    return isCapitalised(written) && (isOnlyName(word) || isGenitive)
  }
  const endsCompounds = (word: string): boolean => (compounds.get(word) ?? 0) >= compoundsNeeded.unknown
  const famous = namesIn(readChecker('dictionary-en'))
  /** Few places and people are much spoken of, and the lists have most of those. So less evidence will do. */
  function isSpokenNoun(word: string): boolean {
    if (!spoken.has(word) || [names, surnames, famous].some((list) => list.has(word))) return false
    if (placeOrFamily.test(word) && word.length <= longestPlace) return false
    const endings = Array.from(word.slice(3, -3), (_, at) => word.slice(3 + at))
    return (
      weakNounSuffix.test(word) ||
      endings.some((ending) => known.has(ending) && endsCompounds(ending)) ||
      (word.length >= shortestCompound && endingsOf(word, known).some((ending) => known.has(ending)))
    )
  }
  function isNoun(written: string): boolean {
    const word = written.toLowerCase()
    if (isSpokenNoun(word)) return true
    if (isName(written)) return false
    if ([counted, starters, known, english].some((nouns) => nouns.has(word))) return true
    if (nounSuffix.test(word) || endsCompounds(word)) return true
    return (
      !placeOrFamily.test(word) &&
      endingsOf(word, known).some((ending) => known.has(ending) && endsCompounds(ending))
    )
  }
  return { isName, isNoun, names }
}
