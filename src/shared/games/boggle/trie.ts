/**
 * A letter tree in one flat array, so that a dictionary is usable as soon as its bytes are read.
 * A node is two numbers. The first has a bit for each child from a to z, under a tag (6 bits, 0 where no
 * word ends). The second is its first child, under one bit for a child ñ. Children lie side by side in
 * that order, and the root is node 0.
 */
export type Trie = Uint32Array

export const noNode = -1

const alphabet = 26
const codeOfA = 97
const enye = 'ñ'.charCodeAt(0)
const lettersMask = (1 << alphabet) - 1
const enyeShift = 31

/** The place of a letter among a node's children, or -1. */
const bitOf = (code: number): number =>
  code === enye ? alphabet : code >= codeOfA && code < codeOfA + alphabet ? code - codeOfA : -1

const childrenOf = (trie: Trie, node: number): number =>
  (trie[2 * node]! & lettersMask) | ((trie[2 * node + 1]! >>> enyeShift) << alphabet)

const firstChildOf = (trie: Trie, node: number): number => trie[2 * node + 1]! & ~(1 << enyeShift)

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

export function stepTrie(trie: Trie, from: number, letters: string): number {
  let node = from
  for (let at = 0; at < letters.length && node !== noNode; at++) {
    const letter = bitOf(letters.charCodeAt(at))
    const children = childrenOf(trie, node)
    if (letter < 0 || !(children & (1 << letter))) return noNode
    node = firstChildOf(trie, node) + countBits(children & ((1 << letter) - 1))
  }
  return node
}

export const tagAt = (trie: Trie, node: number): number =>
  node === noNode ? 0 : trie[2 * node]! >>> alphabet

function countNodes(words: readonly string[]): number {
  let nodes = 1
  let previous = ''
  for (const word of words) {
    let shared = 0
    while (shared < previous.length && previous[shared] === word[shared]) shared++
    nodes += word.length - shared
    previous = word
  }
  return nodes
}

/** `words` are sorted, different and of the letters a to z and ñ. A tag is from 1 to 63. */
export function makeTrie(words: readonly string[], tagOf: (word: string) => number): Trie {
  const trie = new Uint32Array(2 * countNodes(words))
  let free = 1

  function fill(node: number, depth: number, from: number, to: number): void {
    const endsHere = from < to && words[from]!.length === depth
    const first = endsHere ? from + 1 : from
    let children = 0
    for (let at = first; at < to; at++) children |= 1 << bitOf(words[at]!.charCodeAt(depth))
    let child = free
    free += countBits(children)
    trie[2 * node] = (children & lettersMask) | (endsHere ? tagOf(words[from]!) << alphabet : 0)
    trie[2 * node + 1] = child | ((children >>> alphabet) << enyeShift)
    for (let start = first, end = first; start < to; start = end) {
      while (end < to && words[end]![depth] === words[start]![depth]) end++
      fill(child++, depth + 1, start, end)
    }
  }

  fill(0, 0, 0, words.length)
  return trie
}

/** For a trie from elsewhere: where nodes share a child or form a loop, a solver might never finish. */
export function isTree(trie: Trie): boolean {
  const hasParent = new Uint8Array(trie.length >> 1)
  for (let node = 0; node < hasParent.length; node++) {
    const first = firstChildOf(trie, node)
    const end = first + countBits(childrenOf(trie, node))
    for (let child = first; child < end; child++) {
      if (child <= node || hasParent[child] !== 0) return false
      hasParent[child] = 1
    }
  }
  return true
}
