import { shapeSize, type ShapedFrames } from '../recognise/frames.ts'
import type { Lattice } from './lattice.ts'

/** One character of a reading, with a bit for each of the network's features of its ink. */
export interface Glyph {
  symbol: string
  shape: Uint8Array
}

const shapeBytes = shapeSize / 8

/** The frame of each symbol of the text, in order, where their chances multiply to the most. */
function placesOf(text: string, { start, blank, symbols }: Lattice): number[] {
  let best = Array.from({ length: blank.length + 1 }, () => ({ score: 0, places: [] as number[] }))
  for (const symbol of text) {
    const next = [{ score: -Infinity, places: [] as number[] }]
    symbols.get(symbol)!.forEach((chance, t) => {
      const score = best[t]!.score + Math.log(chance)
      next.push(score > next[t]!.score ? { score, places: [...best[t]!.places, start + t] } : next[t]!)
    })
    best = next
  }
  return best.at(-1)!.places
}

export function makeEmbedding(text: string, lattice: Lattice, { shapes }: ShapedFrames): string {
  const bits = Buffer.alloc(text.length * shapeBytes)
  placesOf(text, lattice).forEach((frame, i) => {
    for (let bit = 0; bit < shapeSize; bit++) {
      if (shapes[frame * shapeSize + bit]! > 0) bits[i * shapeBytes + (bit >> 3)]! |= 1 << (bit & 7)
    }
  })
  return `${text} ${bits.toString('base64')}`
}

/** No glyphs for a look that is missing or of another make. */
export function parseEmbedding(look = ''): Glyph[] {
  const [text = '', encoded = ''] = look.split(' ')
  const bits = Buffer.from(encoded, 'base64')
  if (bits.length !== text.length * shapeBytes) return []
  return Array.from(text, (symbol, i) => ({
    symbol,
    shape: bits.subarray(i * shapeBytes, (i + 1) * shapeBytes),
  }))
}

/** The share of features that agree: 1 for the same ink, and about a half for unrelated ink. */
export function likeness(a: Glyph, b: Glyph): number {
  let different = 0
  a.shape.forEach((byte, i) => {
    for (let bits = byte ^ b.shape[i]!; bits; bits &= bits - 1) different++
  })
  return 1 - different / shapeSize
}
