import type { BuiltInName } from '../../src/main/dictionary/built-in.ts'
import { respellings, type Spelling } from '../../src/main/dictionary/spelling.ts'
import { hasVowel, type Evidence } from './evidence.ts'
import { dialects, readScowl, type Dialect, type Level } from './sources.ts'

export interface WordLists {
  lists: Record<BuiltInName, Set<string>>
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
const mendedCommonness = { checked: 0.33, other: 0.07 }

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

/**
 * SCOWL keeps one spelling of each word for a dialect (so its US list lacks AXE and DREAMT), and leaves out
 * many inflections. A word comes back when the word-game list has it and a second source does too,
 * unless it is the other side's spelling of a word that is here.
 */
function mend(own: Set<string>, dialect: Dialect, listed: Set<string>, evidence: Evidence): Set<string> {
  const { playable, checked, senses, formsOf, agentsOf } = evidence
  const words = new Set(own)
  const home = homeSpelling[dialect]

  function isForeign(word: string): boolean {
    const known = listed.has(word) || home.length > 1 ? own : playable
    return home.some((spelling) => respellings(word, spelling).some((guess) => known.has(guess)))
  }

  function add(word: string): void {
    if (words.has(word) || !playable.has(word) || word.length < 3 || !hasVowel(word)) return
    if ((dialect === 'american' && checked.has(word)) || !isForeign(word)) words.add(word)
  }

  // The spelling checker also has abbreviations (EST, GOV). A short word shows that it is none by having a plural.
  for (const word of checked) if (word.length > 4 || checked.has(`${word}s`)) add(word)
  for (const word of [...listed, ...senses.keys()]) add(word)
  for (const word of own) agentsOf(word).forEach(add)
  for (const word of [...words]) formsOf(word).forEach(add)
  return words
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
  const mended = (dialect: Dialect): Set<string> =>
    mend(cleaned[dialects.indexOf(dialect)]!, dialect, listed, evidence)
  const [us, uk, ca, au] = [mended('american'), mended('british'), mended('canadian'), mended('australian')]
  const standard = us.union(uk).union(ca).union(au)
  for (const word of standard.difference(listed))
    commonness.set(word, evidence.checked.has(word) ? mendedCommonness.checked : mendedCommonness.other)

  const wide = [...evidence.playable].filter(
    (word) => word.length > 2 || (word.length === 2 && hasVowel(word)),
  )
  const large = standard.union(new Set(wide))
  const lists = { 'en-us': us, 'en-gb': uk, en: us.union(uk), 'en-ca': ca, 'en-au': au, 'en-large': large }
  return { lists, commonness, cleared: cleared.difference(standard) }
}
