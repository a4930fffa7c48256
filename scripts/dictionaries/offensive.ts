import { cuss } from 'cuss'
import type { Evidence } from './evidence.ts'
import { inflect } from './inflect.ts'
import { readSource } from './sources.ts'

/** The ratings of `cuss`: how sure it is that a use of the word is profane. */
const maybe = 1
const likely = 2

/**
 * Words that the app should not be the one to say. It errs towards too many, which costs only a hint:
 * such a word still scores.
 */
export function findOffensive(words: Set<string>, { senses, otherSenses }: Evidence): Set<string> {
  const dic = readSource('dictionary-en', 'index.dic').toString()
  const neverSuggested = Array.from(dic.matchAll(/^([a-z]+)\/.*!/gm), ([, stem]) => stem!)
  const ratings = new Map(Object.entries(cuss))

  function isCoarse(word: string): boolean {
    const all = senses.get(word) ?? otherSenses.get(word) ?? []
    const coarse = all.filter(
      (sense) => sense.coarse || /offensive (?:term|name)|\bslur\b.*\)/.test(sense.text),
    )
    const rating = ratings.get(word)
    if (rating === likely || rating === maybe) return true
    return coarse.length > 0 && (rating !== undefined || coarse.length * 2 >= all.length)
  }

  const stems = [...neverSuggested, ...[...words].filter(isCoarse)]
  const formsOf = (stem: string): string[] => [
    ...inflect(stem, 'noun'),
    // SPICED and TITLED are nothing to do with the short words that they start with.
    ...[...inflect(stem, 'verb'), ...inflect(stem, 'adjective')].filter(
      (form) => !words.has(`${stem}e`) || form.startsWith(stem + stem.slice(-1)),
    ),
  ]
  const compounds = [...words].filter((word) =>
    /fuck|cunt|nigger|^shit(?!ak|t[ai][hm])|shits?$|whore|wank(?<!s?[st]wank)/.test(word),
  )
  return new Set([...stems, ...stems.flatMap(formsOf), ...compounds])
}
