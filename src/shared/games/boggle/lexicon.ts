import type { LanguageName } from '../../languages/names.ts'
import { isDiceWord, spellOnDice } from '../../languages/spelling.ts'
import type { Rulings } from '../../round.ts'
import { makeTrie, noNode, stepTrie, tagAt, type Trie } from './trie.ts'

export { noNode }

/** A set of words, spelt as on the dice, that can also be walked letter by letter. A node is an opaque number. */
export interface Lexicon {
  has(word: string): boolean
  /** The node of the empty prefix. */
  readonly root: number
  /** The node after one or more further letters, or `noNode` when no word goes on that way. */
  step(node: number, letters: string): number
  isWord(node: number): boolean
  /** How the language writes a word, commonest first. Empty where that is just as on the dice. */
  spellingsOf?(word: string): string[]
}

/** A lexicon that also knows which of its words are fit to suggest. */
export interface Vocabulary extends Lexicon {
  /** From 0, rare or absent, to 1, everyday. */
  commonness(word: string): number
  /** Whether a child would know it, so that it is worth showing unasked. */
  isEveryday(word: string): boolean
  /** Such a word counts when a player writes it, but must never be suggested. */
  isOffensive(word: string): boolean
}

/** No board can spell more than 36 two-letter faces. */
export const longestWord = 72

const isSpellable = (word: string): boolean => word.length <= longestWord && isDiceWord(word)

export function lexiconOf(trie: Trie): Lexicon {
  return {
    root: 0,
    has: (word) => tagAt(trie, stepTrie(trie, 0, word)) !== 0,
    step: (node, letters) => stepTrie(trie, node, letters),
    isWord: (node) => tagAt(trie, node) !== 0,
  }
}

export function makeLexicon(words: Iterable<string>, language?: LanguageName): Lexicon {
  const folded = new Set(Array.from(words, (word) => spellOnDice(word, language)).filter(isSpellable))
  return lexiconOf(makeTrie([...folded].sort(), () => 1))
}

const tags = { allow: 1, refuse: 2 } as const

/** The lexicon with the allowed words added and the refused ones taken out. */
export function withRulings(lexicon: Lexicon, rulings?: Rulings): Lexicon {
  if (!rulings?.size) return lexicon
  const ruled = makeTrie([...rulings.keys()].filter(isSpellable).sort(), (word) => tags[rulings.get(word)!])

  // A node is a place in both trees at once, packed into one number.
  const span = ruled.length / 2 + 1
  const pack = (listed: number, ruling: number): number => (listed + 1) * span + ruling
  const listedOf = (node: number): number => Math.floor((node + 1) / span) - 1
  const rulingOf = (node: number): number => ((node + 1) % span) - 1

  return {
    root: pack(lexicon.root, 0),
    spellingsOf: lexicon.spellingsOf,
    has: (word) => (rulings.has(word) ? rulings.get(word) === 'allow' : lexicon.has(word)),
    step: (node, letters) =>
      pack(lexicon.step(listedOf(node), letters), stepTrie(ruled, rulingOf(node), letters)),
    isWord(node) {
      const tag = tagAt(ruled, rulingOf(node))
      return tag === 0 ? lexicon.isWord(listedOf(node)) : tag === tags.allow
    },
  }
}
