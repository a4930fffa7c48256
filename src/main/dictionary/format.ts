import { endianness } from 'node:os'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { makeTrie, type Trie } from '../../shared/games/boggle/trie.ts'
import { languageNames, type LanguageName } from '../../shared/languages/names.ts'
import { makeRecords } from './records.ts'

/**
 * A compiled dictionary starts with its mark, the number of words and the trie's length. Numbers are
 * little-endian and of 32 bits.
 *
 * - Format 1 is English. The trie follows, and then any definitions of its own as a table of records.
 * - Format 2 is any other language. The header goes on with the length in bytes of a table of spellings, and the
 *   language's name padded with spaces. The trie, the spellings and the definitions follow, deflated together.
 */
const formats = { english: { mark: 'SKD1', headerBytes: 12 }, other: { mark: 'SKD2', headerBytes: 20 } }

/** More than the longest list that may be imported needs. */
const mostInflatedBytes = 2 ** 30

export interface WordTraits {
  /** From 0, rare, to 1, everyday. */
  commonness: number
  offensive: boolean
}

export interface Compiled {
  language: LanguageName
  count: number
  trie: Trie
  /** How words are written where that is not as on the dice, with spaces between several ways. */
  spellings: Buffer
  definitions: Buffer
}

/** What a dictionary may hold besides its words, by their spelling on the dice. */
export interface Extras {
  language?: LanguageName
  spellings?: ReadonlyMap<string, readonly string[]>
  definitions?: ReadonlyMap<string, string>
}

// A word's tag: one bit that is always set, four of commonness and one for offence.
const grades = 15
const offensiveBit = 32

const makeTag = ({ commonness, offensive }: WordTraits): number =>
  1 | (Math.round(commonness * grades) << 1) | (offensive ? offensiveBit : 0)

export const parseTag = (tag: number): WordTraits => ({
  commonness: ((tag >> 1) & grades) / grades,
  offensive: (tag & offensiveBit) !== 0,
})

/** The same words always give the same bytes. They are different, and spelt as on the dice. */
export function makeCompiled(
  words: Iterable<string>,
  traitsOf: (word: string) => WordTraits,
  { language = 'en', spellings, definitions }: Extras = {},
): Buffer {
  const sorted = [...words].sort()
  const trie = makeTrie(sorted, (word) => makeTag(traitsOf(word)))
  const { mark, headerBytes } = language === 'en' ? formats.english : formats.other
  const header = Buffer.alloc(headerBytes, ' ')
  header.write(mark)
  header.writeUInt32LE(sorted.length, 4)
  header.writeUInt32LE(trie.length, 8)
  const nodes = Buffer.from(trie.buffer)
  if (endianness() !== 'LE') nodes.swap32()
  const defined = makeRecords(sorted, (word) => definitions?.get(word))
  if (language === 'en') return Buffer.concat([header, nodes, defined])

  const spelt = makeRecords(sorted, (word) => {
    const ways = spellings?.get(word)?.join(' ')
    return ways === word ? undefined : ways
  })
  header.writeUInt32LE(spelt.length, 12)
  header.write(language, 16)
  return Buffer.concat([header, deflateRawSync(Buffer.concat([nodes, spelt, defined]), { level: 2 })])
}

function unpack(bytes: Buffer): { language: LanguageName; body: Buffer; spellingBytes: number } | undefined {
  const isOf = ({ mark, headerBytes }: typeof formats.english): boolean =>
    bytes.length >= headerBytes && bytes.toString('latin1', 0, mark.length) === mark
  if (isOf(formats.english))
    return { language: 'en', body: bytes.subarray(formats.english.headerBytes), spellingBytes: 0 }
  const language = languageNames.find((name) => name === bytes.toString('latin1', 16, 20).trim())
  if (!isOf(formats.other) || !language) return undefined
  try {
    const options = { maxOutputLength: mostInflatedBytes, chunkSize: 2 ** 20 }
    const body = inflateRawSync(bytes.subarray(formats.other.headerBytes), options)
    return { language, body, spellingBytes: bytes.readUInt32LE(12) }
  } catch {
    return undefined
  }
}

export function parseCompiled(bytes: Buffer): Compiled | undefined {
  const unpacked = unpack(bytes)
  if (!unpacked) return undefined
  const { language, body, spellingBytes } = unpacked
  const length = bytes.readUInt32LE(8)
  if (length < 2 || 4 * length + spellingBytes > body.length) return undefined
  const trie = new Uint32Array(length)
  const nodes = Buffer.from(trie.buffer)
  body.copy(nodes)
  if (endianness() !== 'LE') nodes.swap32()
  // A copy, so that the inflated trie is not held in memory twice.
  const records = Buffer.from(body.subarray(nodes.length))
  return {
    language,
    count: bytes.readUInt32LE(4),
    trie,
    spellings: records.subarray(0, spellingBytes),
    definitions: records.subarray(spellingBytes),
  }
}
