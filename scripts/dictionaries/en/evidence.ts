import { hunspellSource } from '../../../src/main/dictionary/formats/hunspell.ts'
import type { Gloss } from '../../../src/main/dictionary/glossary.ts'
import { foldWord, isPlainWord, lettersOf } from '../../../src/shared/games/boggle/word.ts'
import { agentForms, inflect } from './inflect.ts'
import type { Spelling } from '../../../src/main/dictionary/spelling.ts'
import { readSource, requireSource } from '../sources.ts'
import { readCSpell } from './spelling-lists.ts'
import { readUsage, type Usage } from './usage.ts'
import { readWordNet, type Sense } from './wordnet.ts'

/** What the sources other than SCOWL's lists say about words. */
export interface Evidence extends Usage {
  /** A word-game list: very wide, but free of names, abbreviations and hyphens. */
  playable: Set<string>
  /** The lower-case words of the US spelling checker, which is newer than the lists and has more variants. */
  checked: Set<string>
  /** The lower-case words of the large spelling checkers, which also have abbreviations and scraps of Latin. */
  large: Record<Spelling, Set<string>>
  /** What any source writes as a name, in lower case. */
  names: Set<string>
  /** WordNet's senses of plain lower-case words. */
  senses: Map<string, Sense[]>
  /** WordNet's other senses, by their letters alone. */
  otherSenses: Map<string, Sense[]>
  /** How a run of letters is written where that is not as a plain lower-case word. */
  others: Map<string, NonNullable<Gloss['other']>>
  /** The possible inflections of a word, by the parts of speech that WordNet gives it. */
  formsOf(word: string): string[]
  /** The possible words for those who do what a verb says: AIMER, AIMERS. */
  agentsOf(word: string): string[]
}

export const hasVowel = (word: string): boolean => /[aeiouy]/.test(word)

const bare = (written: string): string => lettersOf(foldWord(written))

/** In the order that they best explain a refusal. */
const kinds = ['apostrophe', 'name', 'abbreviation', 'hyphenated', 'phrase'] as const

function kindOf(written: string): (typeof kinds)[number] | undefined {
  if (written.includes(' ')) return 'phrase'
  if (written.includes('-')) return 'hyphenated'
  if (written.includes("'")) return 'apostrophe'
  if (/\.|^.?\p{Lu}+s?$/u.test(written) || !hasVowel(written.toLowerCase())) return 'abbreviation'
  return /\p{Lu}/u.test(written) ? 'name' : undefined
}

function classify(spellings: string[]): Evidence['others'] {
  const others: Evidence['others'] = new Map()
  for (const written of spellings) {
    const kind = kindOf(written)
    const word = bare(written)
    const earlier = others.get(word)
    if (kind && isPlainWord(word) && (!earlier || kinds.indexOf(kind) < kinds.indexOf(earlier.kind)))
      others.set(word, { kind, written })
  }
  return others
}

export function gatherEvidence(): Evidence {
  const wordNet = readWordNet()
  const isPlain = ({ written }: Sense): boolean => isPlainWord(written)
  const senses = Map.groupBy(wordNet.filter(isPlain), ({ written }) => written)
  const unusual = wordNet.filter((sense) => !isPlain(sense))
  const checker = hunspellSource(
    readSource('dictionary-en', 'index.dic'),
    readSource('dictionary-en', 'index.aff'),
  )
  const spellings = Array.from(checker.items, ({ text }) => text).filter((text) => !text.endsWith("'s"))
  const american = readCSpell('@cspell/dict-en_us', 'en_US.trie.gz')
  const british = readCSpell('@cspell/dict-en-gb-mit', 'en_GB.trie.gz')
  const capitalised = [
    ...american,
    ...british,
    ...spellings,
    ...unusual.map(({ written }) => written),
  ].filter((written) => /^[A-Z][A-Za-z]*[a-z]$/.test(written))
  const forms = new Map<string, string[]>()
  for (const [word, own] of senses) {
    const parts = [...new Set(own.map(({ part }) => part))]
    forms.set(
      word,
      parts.flatMap((part) => inflect(word, part)),
    )
  }
  const formsOf = (word: string): string[] => forms.get(word) ?? []
  return {
    playable: new Set(requireSource<string[]>('an-array-of-english-words', 'index.json')),
    checked: new Set(spellings.filter(isPlainWord)),
    large: { american: new Set(american.filter(isPlainWord)), british: new Set(british.filter(isPlainWord)) },
    names: new Set(capitalised.map((written) => written.toLowerCase())),
    ...readUsage(),
    senses,
    otherSenses: Map.groupBy(unusual, ({ written }) => bare(written)),
    others: classify([...unusual.map(({ written }) => written), ...spellings]),
    agentsOf: (word) => (senses.get(word)?.some(({ part }) => part === 'verb') ? agentForms(word) : []),
    formsOf,
  }
}
