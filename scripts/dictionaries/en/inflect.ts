import type { PartOfSpeech } from '../../../src/main/dictionary/glossary.ts'
import { requireSource } from '../sources.ts'

function readIrregular(part: PartOfSpeech): Map<string, [form: string, lemma: string][]> {
  const lemmaOf = requireSource<Record<string, string>>('wink-lexicon', 'src', `wn-${part}-exceptions.js`)
  return Map.groupBy(Object.entries(lemmaOf), ([, lemma]) => lemma)
}

const adjectives = readIrregular('adjective')
const irregular = {
  noun: readIrregular('noun'),
  verb: readIrregular('verb'),
  adjective: adjectives,
  adverb: adjectives,
}

function withS(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`]
  if (/(?:o|ch)$/.test(word)) return [`${word}s`, `${word}es`]
  return [/(?:[sxz]|sh)$/.test(word) ? `${word}es` : `${word}s`]
}

/** For an ending that starts with a vowel. HOP gives HOPPED and never HOPED; a longer word may go either way. */
function withEnding(word: string, ending: string): string[] {
  if (word.endsWith('e')) {
    if (ending !== 'ing') return [word + ending.slice(1)]
    if (/[eoy]e$/.test(word)) return [word + ending]
    const shortened = word.replace(/ie$/, 'ye').slice(0, -1) + ending
    return /[gu]e$/.test(word) ? [shortened, word + ending] : [shortened]
  }
  if (/[^aeiou]y$/.test(word) && ending !== 'ing') return [`${word.slice(0, -1)}i${ending}`]
  if (!/(?:^|[^aeiou]|qu)[aeiou][^aeiouwxy]$/.test(word)) return [word + ending]
  const doubled = word + word.slice(-1) + ending
  return /^(?:[^aeiouy]|qu)*[aeiou].$/.test(word) ? [doubled] : [doubled, word + ending]
}

function regularForms(word: string, part: PartOfSpeech): string[] {
  if (part === 'noun') return word.endsWith('man') ? [`${word}s`, `${word.slice(0, -2)}en`] : withS(word)
  if (part === 'verb') return [...withS(word), ...withEnding(word, 'ed'), ...withEnding(word, 'ing')]
  return [...withEnding(word, 'er'), ...withEnding(word, 'est')]
}

/** The inflections that a word may have. A word list must confirm each. */
export function inflect(word: string, part: PartOfSpeech): string[] {
  const listed = irregular[part].get(word)?.map(([form]) => form) ?? []
  return [...new Set([...listed, ...regularForms(word, part)])].filter((form) => form !== word)
}

export const agentForms = (verb: string): string[] =>
  withEnding(verb, 'er').flatMap((agent) => [agent, `${agent}s`])
