import { glyphBits, parseEmbedding } from '../../../shared/glyphs.ts'
import type { Reading } from '../../../shared/reading.ts'

/** For each character, the share of its writings that have each of the recogniser's features. */
export type Hand = Map<string, Float32Array>

/** Fewer characters in common say nothing about the writer. */
const FEWEST_CHARACTERS = 4

export function handOf(readings: readonly Reading[]): Hand {
  const glyphs = readings.filter(({ crossedOut }) => !crossedOut).flatMap(({ look }) => parseEmbedding(look))
  const hand: Hand = new Map()
  for (const [symbol, same] of Map.groupBy(glyphs, ({ symbol }) => symbol)) {
    const shares = new Float32Array(glyphBits)
    for (const { shape } of same)
      for (let bit = 0; bit < glyphBits; bit++)
        shares[bit]! += ((shape[bit >> 3]! >> (bit & 7)) & 1) / same.length
    hand.set(symbol, shares)
  }
  return hand
}

/** The mean share of features on which two hands' writings of one character agree. */
export function likenessOfHands(one: Hand, other: Hand): number | undefined {
  const common = [...one.keys()].filter((symbol) => other.has(symbol))
  if (common.length < FEWEST_CHARACTERS) return undefined
  let agreed = 0
  for (const symbol of common) {
    const theirs = other.get(symbol)!
    one
      .get(symbol)!
      .forEach((share, bit) => (agreed += share * theirs[bit]! + (1 - share) * (1 - theirs[bit]!)))
  }
  return agreed / (common.length * glyphBits)
}
