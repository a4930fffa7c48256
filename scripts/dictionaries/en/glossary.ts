import type { Gloss, PartOfSpeech } from '../../../src/main/dictionary/glossary.ts'
import { isPlainWord } from '../../../src/shared/games/boggle/word.ts'
import { glossaryFiles } from '../glossary-files.ts'
import { hasVowel, type Evidence } from './evidence.ts'
import { inflect } from './inflect.ts'
import type { WordLists } from './word-lists.ts'
import type { Sense } from './wordnet.ts'

const sensesPerPart = 3
/** Nobody challenges a longer name or phrase, and they are most of WordNet. */
const longestOther = 12

const totalUses = (senses: Sense[]): number => senses.reduce((sum, { uses }) => sum + uses, 0)

/** The first few senses of each part of speech, the most used part first, and coarse ones only if there are no others. */
function choose(senses: Sense[]): [PartOfSpeech, string][] {
  const polite = senses.filter(({ coarse }) => !coarse)
  return [...Map.groupBy(polite.length > 0 ? polite : senses, ({ part }) => part).values()]
    .sort((a, b) => totalUses(b) - totalUses(a))
    .flatMap((group) => group.slice(0, sensesPerPart))
    .map(({ part, text }) => [part, text])
}

/** The glossary's files, by name. */
export function makeGlossary(evidence: Evidence, { lists, cleared }: WordLists): Map<string, Buffer> {
  const { senses, otherSenses, others, checked, playable, agentsOf } = evidence
  const glosses = new Map<string, Gloss>()
  const glossOf = (word: string): Gloss => glosses.get(word) ?? glosses.set(word, {}).get(word)!

  for (const [word, own] of senses) {
    glossOf(word).senses = choose(own)
    for (const part of new Set(own.map((sense) => sense.part))) {
      const forms = inflect(word, part).filter((form) => lists['en-large'].has(form))
      for (const form of forms) (glossOf(form).formOf ??= []).push([part, word])
    }
  }

  for (const [word, other] of others) {
    if (lists.en.has(word) || word.length > longestOther) continue
    const gloss = Object.assign(glossOf(word), { other })
    const own = otherSenses.get(word)?.filter(({ written }) => written === other.written)
    if (own?.length) gloss.senses = choose(own)
  }

  // WordNet has BRICK only as a noun and lacks RATER, but the word they come from still explains them.
  const explained = new Set(glosses.keys())
  for (const [word, own] of senses) {
    if (word.length < 3 || !lists.en.has(word)) continue
    const agents = agentsOf(word)
    for (const form of new Set([...agents, ...inflect(word, 'verb')])) {
      const part = agents.includes(form) ? 'verb' : choose(own)[0]![0]
      if (!explained.has(form) && lists.en.has(form)) (glossOf(form).formOf ??= []).push([part, word])
    }
  }

  // A short run of letters that a spelling list has and no word game allows: KCAL, ETC.
  const openings = new Set(Array.from(playable, (word) => word.slice(0, 2)))
  for (const word of [...cleared, ...checked]) {
    const isOdd = checked.has(word) || !hasVowel(word) || !openings.has(word.slice(0, 2))
    if (isOdd && word.length > 1 && word.length <= 4 && !lists['en-large'].has(word))
      glossOf(word).other = { kind: 'abbreviation', written: word }
  }

  const words = [...glosses.keys()].filter(isPlainWord).sort()
  return glossaryFiles('en', words, (word) => JSON.stringify(glosses.get(word)))
}
