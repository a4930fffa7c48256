import type { BuiltInName } from '../../../src/main/dictionary/built-in.ts'
import { respellings, strictRespellings, type Spelling } from '../../../src/main/dictionary/spelling.ts'
import { hasVowel, type Evidence } from './evidence.ts'
import { inflect } from './inflect.ts'
import { findFormerNames, findNamesOfThings, findNamesOnly } from './names.ts'
import { dialects, readScowl, type Dialect, type Level } from './spelling-lists.ts'
import { timesSpoken } from './usage.ts'

export interface WordLists {
  lists: Record<Extract<BuiltInName, `en${string}`>, Set<string>>
  commonness: Map<string, number>
  /** What SCOWL has that the rules do not count. */
  cleared: Set<string>
}

const commonnessByLevel: Record<Level, number> = {
  10: 1,
  20: 0.87,
  35: 0.67,
  40: 0.6,
  50: 0.4,
  55: 0.33,
  60: 0.27,
  70: 0.13,
}
const mendedCommonness = { familiar: 0.33, other: 0.07 }

/** A word that word games do not know stays only if it looks like a recent word and not like an abbreviation. */
function counts(word: string, level: Level, { playable, others }: Evidence): boolean {
  if (playable.has(word)) return word.length > 2 || (word.length === 2 && hasVowel(word))
  if (!hasVowel(word) || word.length < (level <= 55 ? 4 : level === 60 ? 6 : 7)) return false
  const kind = others.get(word)?.kind
  return kind === undefined || (level <= 55 && (kind === 'hyphenated' || kind === 'phrase'))
}

/** Canada takes from both sides. */
const homeSpelling: Record<Dialect, Spelling[]> = {
  american: ['american'],
  british: ['british'],
  australian: ['british'],
  canadian: ['american', 'british'],
}

/** Words that are too informal or too new for the spelling lists, but that people use. */
function findInformal({ spoken, printed, oftenPrinted, checked, senses, large, names }: Evidence): string[] {
  const isChecked = (word: string): boolean => large.american.has(word) || large.british.has(word)
  const said = spoken.entries().flatMap(([word, { count, isLowerCase }]) => {
    if (word.length > 4) return count >= (isLowerCase ? timesSpoken.rare : timesSpoken.familiar) ? [word] : []
    // Many short ones are abbreviations, or the halves of words that a subtitle broke.
    const fewest =
      large.american.has(word) && !names.has(word) ? timesSpoken.occasional : timesSpoken.familiar
    return count >= fewest && !checked.has(word) ? [word] : []
  })
  // A name is seldom common in the plural too.
  const inPrint = printed.values().filter((word) => word.length > 4 && printed.has(`${word}s`))
  const recent = oftenPrinted
    .values()
    .filter((word) => word.length > 4 && !names.has(word) && isChecked(word) && isChecked(`${word}s`))
  const singulars = checked
    .values()
    .filter((word) => /[^s]s$/.test(word) && !senses.has(word))
    .map((plural) => plural.slice(0, -1))
  return [...said, ...inPrint, ...recent, ...singulars.filter(isChecked)]
}

/** What mending works from, for every dialect. */
interface Candidates {
  /** In SCOWL, for any dialect. */
  listed: Set<string>
  informal: string[]
  formerNames: Set<string>
  namesOnly: Set<string>
}

/**
 * SCOWL keeps one spelling of each word for a dialect (so its US list lacks AXE and DREAMT), and leaves out
 * many inflections. A word comes back when the word-game list has it and a second source does too,
 * unless it is the other side's spelling of a word that is here.
 */
function mend(own: Set<string>, dialect: Dialect, candidates: Candidates, evidence: Evidence): Set<string> {
  const { playable, checked, large, senses, formsOf, agentsOf } = evidence
  const { listed, informal, namesOnly } = candidates
  const words = own.difference(namesOnly)
  const home = homeSpelling[dialect]
  const isAmerican = dialect === 'american'

  function isForeign(word: string): boolean {
    if (isAmerican && checked.has(word)) return false
    const known = listed.has(word) || home.length > 1 ? own : playable
    const respell = isAmerican ? strictRespellings : respellings
    return home.some((spelling) => respell(word, spelling).some((guess) => known.has(guess)))
  }

  function add(word: string): void {
    if (words.has(word) || !playable.has(word) || word.length < 3 || namesOnly.has(word)) return
    if (!isForeign(word)) words.add(word)
  }

  // The spelling checkers also have abbreviations (EST, GOV). A short word shows that it is none by having a plural.
  for (const checker of [checked, ...home.map((spelling) => large[spelling])])
    for (const word of checker) if (word.length > 4 || checker.has(`${word}s`)) add(word)
  for (const word of [...listed, ...senses.keys(), ...informal]) add(word)
  for (const word of own) agentsOf(word).forEach(add)
  for (const word of [...words]) formsOf(word).forEach(add)
  // WordNet lacks most informal words, and so their plurals.
  for (const word of informal)
    if (words.has(word) && !senses.has(word) && !own.has(word)) inflect(word, 'noun').forEach(add)
  return words.union(candidates.formerNames)
}

export function makeWordLists(evidence: Evidence): WordLists {
  const commonness = new Map<string, number>()
  const cleared = new Set<string>()
  const cleaned = dialects.map((dialect) => {
    const words = new Set<string>()
    for (const [word, level] of readScowl(dialect)) {
      if (!counts(word, level, evidence)) cleared.add(word)
      else {
        words.add(word)
        commonness.set(word, Math.max(commonness.get(word) ?? 0, commonnessByLevel[level]))
      }
    }
    return words
  })

  const listed = new Set(commonness.keys())
  const trusted = new Set(listed.values().filter((word) => commonness.get(word)! >= commonnessByLevel[60]))
  const candidates = {
    listed,
    informal: findInformal(evidence),
    formerNames: new Set([...findFormerNames(evidence), ...findNamesOfThings(evidence)]),
    namesOnly: findNamesOnly(trusted, listed, evidence),
  }
  const mended = (dialect: Dialect): Set<string> =>
    mend(cleaned[dialects.indexOf(dialect)]!, dialect, candidates, evidence)
  const [us, uk, ca, au] = [mended('american'), mended('british'), mended('canadian'), mended('australian')]
  const standard = us.union(uk).union(ca).union(au)
  for (const word of standard.difference(listed)) {
    const { count = 0 } = evidence.spoken.get(word) ?? {}
    const isFamiliar = evidence.checked.has(word) || count >= timesSpoken.familiar
    commonness.set(word, mendedCommonness[isFamiliar ? 'familiar' : 'other'])
  }

  const wide = [...evidence.playable].filter(
    (word) => word.length > 2 || (word.length === 2 && hasVowel(word)),
  )
  const large = standard.union(listed).union(new Set(wide))
  const lists = { 'en-us': us, 'en-gb': uk, en: us.union(uk), 'en-ca': ca, 'en-au': au, 'en-large': large }
  return { lists, commonness, cleared: cleared.difference(standard) }
}
