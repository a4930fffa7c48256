import { endianness } from 'node:os'
import { makeTrie, type Trie } from '../../shared/games/boggle/trie.ts'
import { makeRecords } from './records.ts'

/**
 * A compiled dictionary: the mark, the number of words and the trie's length (little-endian 32-bit numbers),
 * the trie, and then any definitions of its own as a table of records.
 */
const mark = 'SKD1'
const headerBytes = 12

export interface WordTraits {
  /** From 0, rare, to 1, everyday. */
  commonness: number
  offensive: boolean
}

export interface Compiled {
  count: number
  trie: Trie
  definitions: Buffer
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

/** The same words always give the same bytes. They are different, and of the letters a to z. */
export function makeCompiled(
  words: Iterable<string>,
  traitsOf: (word: string) => WordTraits,
  definitions: ReadonlyMap<string, string> = new Map(),
): Buffer {
  const sorted = [...words].sort()
  const trie = makeTrie(sorted, (word) => makeTag(traitsOf(word)))
  const header = Buffer.alloc(headerBytes, mark)
  header.writeUInt32LE(sorted.length, 4)
  header.writeUInt32LE(trie.length, 8)
  const body = Buffer.from(trie.buffer)
  const defined = sorted.filter((word) => definitions.has(word))
  const records = makeRecords(defined.map((word) => [word, definitions.get(word)!]))
  return Buffer.concat([header, endianness() === 'LE' ? body : body.swap32(), records])
}

export function parseCompiled(bytes: Buffer): Compiled | undefined {
  if (bytes.length < headerBytes || bytes.toString('latin1', 0, mark.length) !== mark) return undefined
  const length = bytes.readUInt32LE(8)
  const end = headerBytes + 4 * length
  if (length < 2 || end > bytes.length) return undefined
  const trie = new Uint32Array(length)
  const body = Buffer.from(trie.buffer)
  bytes.copy(body, 0, headerBytes, end)
  if (endianness() !== 'LE') body.swap32()
  return { count: bytes.readUInt32LE(4), trie, definitions: bytes.subarray(end) }
}
