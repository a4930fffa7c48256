import { makeCompiled, type WordTraits } from '../../../src/main/dictionary/format.ts'
import { gatherEvidence } from './evidence.ts'
import { makeGlossary } from './glossary.ts'
import { findOffensive } from './offensive.ts'
import { makeWordLists } from './word-lists.ts'

/** The six dictionaries and their glossary, by file name. */
export function compile(): Map<string, Buffer> {
  const evidence = gatherEvidence()
  const wordLists = makeWordLists(evidence)
  const offensive = findOffensive(wordLists.lists['en-large'], evidence)
  const traitsOf = (word: string): WordTraits => ({
    commonness: wordLists.commonness.get(word) ?? 0,
    offensive: offensive.has(word),
  })

  const files = makeGlossary(evidence, wordLists)
  for (const [name, words] of Object.entries(wordLists.lists))
    files.set(`${name}.dict`, makeCompiled(words, traitsOf))
  return files
}
