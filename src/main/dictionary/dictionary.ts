import { readFileSync } from 'node:fs'
import { LRUCache } from 'lru-cache'
import { lexiconOf, type Vocabulary } from '../../shared/games/boggle/lexicon.ts'
import { stepTrie, tagAt } from '../../shared/games/boggle/trie.ts'
import { InputError } from '../../shared/input-error.ts'
import type { LanguageName } from '../../shared/languages/names.ts'
import { message } from '../../shared/messages/message.ts'
import { hashOf } from '../files/hash.ts'
import { parseCompiled, parseTag, type WordTraits } from './format.ts'
import { findRecord } from './records.ts'

export interface Dictionary extends Vocabulary {
  /** The compiled file. Empty for a dictionary that is only in memory. */
  readonly file: string
  /** The SHA-256 of the compiled file. */
  readonly hash: string
  readonly count: number
  readonly language: LanguageName
  spellingsOf(word: string): string[]
  /** What an imported lexicon itself says of the word. */
  definition(word: string): string | undefined
}

const everyday = 0.5

export function parseDictionary(bytes: Buffer, file = ''): Dictionary {
  const compiled = parseCompiled(bytes)
  if (!compiled) throw new InputError(message('dictionary.damaged', { file }))
  const { language, trie, count, spellings, definitions } = compiled
  const traitsOf = (word: string): WordTraits => parseTag(tagAt(trie, stepTrie(trie, 0, word)))
  let hash: string | undefined
  return {
    ...lexiconOf(trie),
    file,
    count,
    language,
    spellingsOf: (word) => findRecord(spellings, word)?.split(' ') ?? [],
    get hash() {
      return (hash ??= hashOf(bytes))
    },
    commonness: (word) => traitsOf(word).commonness,
    isEveryday: (word) => traitsOf(word).commonness >= everyday,
    isOffensive: (word) => traitsOf(word).offensive,
    definition: (word) => findRecord(definitions, word),
  }
}

/** Every judgement opens its dictionary, and reading and hashing one takes longer than judging does. */
const opened = new LRUCache<string, Dictionary>({
  max: 32,
  memoMethod: (file) => parseDictionary(readCompiled(file), file),
})

export const openDictionary = (file: string): Dictionary => opened.memo(file)

/** Makes the next `openDictionary` read the file afresh. */
export function forgetDictionary(file: string): void {
  opened.delete(file)
}

function readCompiled(file: string): Buffer {
  try {
    return readFileSync(file)
  } catch (cause) {
    throw new InputError(message('dictionary.unreadable', { file }), { cause })
  }
}
