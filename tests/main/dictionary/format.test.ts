import { globSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseDictionary } from '../../../src/main/dictionary/dictionary.ts'
import { makeCompiled, parseCompiled } from '../../../src/main/dictionary/format.ts'
import { isTree } from '../../../src/shared/games/boggle/trie.ts'

test('a compiled file gives back its words with their traits, spellings and definitions, and no others', () => {
  const word = fc.string({ unit: fc.constantFrom(...'anzñ'), minLength: 1, maxLength: 4 })
  fc.assert(
    fc.property(fc.uniqueArray(word, { size: 'max', maxLength: 60 }), word, (words, other) => {
      const spellings = new Map(
        words.map((each) => [each, each.includes('a') ? [each.replace('a', 'á')] : []]),
      )
      const definitions = new Map(words.filter((each) => each.length > 2).map((each) => [each, `«${each}»`]))
      const traitsOf = (each) => ({ commonness: 1, offensive: each.endsWith('z') })
      const bytes = makeCompiled(words, traitsOf, { language: 'es', spellings, definitions })
      const { has, isOffensive, spellingsOf, definition } = parseDictionary(bytes)
      expect(isTree(parseCompiled(bytes).trie)).toBe(true)
      for (const each of [...words, other])
        expect([has(each), isOffensive(each), spellingsOf(each), definition(each)]).toEqual([
          words.includes(each),
          words.includes(each) && each.endsWith('z'),
          spellings.get(each) ?? [],
          definitions.get(each),
        ])
    }),
    { seed: 1 },
  )
})

test('a file of format 1 opens whole, as English, and the same words still give the same bytes', () => {
  const bytes = readFileSync(globSync('tests/fixtures/format-1/data/dictionaries/*.dict')[0])
  const dictionary = parseDictionary(bytes)
  const below = (node, word) =>
    node < 0
      ? []
      : [
          ...(dictionary.isWord(node) ? [word] : []),
          ...[...'abcdefghijklmnopqrstuvwxyzñ'].flatMap((next) =>
            below(dictionary.step(node, next), word + next),
          ),
        ]
  const words = below(dictionary.root, '')
  expect([dictionary.language, words.length]).toEqual(['en', dictionary.count])
  const traitsOf = (word) => ({
    commonness: dictionary.commonness(word),
    offensive: dictionary.isOffensive(word),
  })
  const definitions = new Map(words.map((word) => [word, dictionary.definition(word)]))
  expect(makeCompiled(words, traitsOf, { definitions }).equals(bytes)).toBe(true)
})
