import { writeEmbedding } from '../../../shared/glyphs.ts'
import { shapeSize, type ShapedFrames } from '../recognise/frames.ts'
import { manifests } from '../recognise/manifest.ts'
import type { Lattice } from './lattice.ts'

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
  const bits = new Uint8Array(text.length * shapeBytes)
  placesOf(text, lattice).forEach((frame, i) => {
    for (let bit = 0; bit < shapeSize; bit++) {
      if (shapes[frame * shapeSize + bit]! > 0) bits[i * shapeBytes + (bit >> 3)]! |= 1 << (bit & 7)
    }
  })
  return writeEmbedding(text, bits, manifests.own.alike)
}
