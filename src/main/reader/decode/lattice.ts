import { alphabet } from '../recognise/alphabet.ts'
import type { Frames } from '../recognise/frames.ts'

/** The chance of each symbol at each frame, in the smaller alphabet of one game. */
export interface Lattice {
  /** The frame that the lattice starts at. */
  start: number
  blank: Float64Array
  symbols: Map<string, Float64Array>
}

/** For each symbol, and `_` for the blank, the network's classes that count towards it and by how much. */
export type Folding = Record<string, Record<string, number>>

/** No frame can rule a symbol out altogether. */
const floor = 1e-7

function addClass(row: Float64Array, chances: Float32Array, first: number, weight: number): void {
  for (let t = 0; t < row.length; t++) row[t]! += weight * chances[first + t * alphabet.length]!
}

export function foldFrames(frames: Frames, folding: Folding, start = 0, end = frames.count): Lattice {
  const symbols = new Map<string, Float64Array>()
  const count = end - start
  const rows = new Float64Array(count * Object.keys(folding).length).fill(floor)
  for (const symbol in folding) {
    const row = rows.subarray(symbols.size * count, (symbols.size + 1) * count)
    for (const name in folding[symbol]) {
      const at = alphabet.indexOf(name)
      if (at >= 0) addClass(row, frames.chances, start * alphabet.length + at, folding[symbol][name]!)
    }
    symbols.set(symbol, row)
  }
  const blank = symbols.get('_')!
  symbols.delete('_')
  return { start, blank, symbols }
}

/** CTC's forward variables: the chance that the first t frames spell `text`, ending on ink or on a blank. */
export interface Prefix {
  text: string
  // Plain arrays, which are far cheaper to make by the thousand than typed ones.
  onInk: number[]
  onBlank: number[]
}

export function emptyPrefix({ blank }: Lattice): Prefix {
  const onBlank = [1]
  blank.forEach((chance, t) => onBlank.push(onBlank[t]! * chance))
  return { text: '', onInk: onBlank.slice().fill(0), onBlank }
}

export function extend({ blank, symbols }: Lattice, prefix: Prefix, symbol: string): Prefix {
  const row = symbols.get(symbol)
  const [onInk, onBlank] = [prefix.onBlank.slice(), prefix.onBlank.slice()]
  onInk[0] = onBlank[0] = 0
  // A doubled letter needs a blank between its halves.
  const direct = prefix.text.endsWith(symbol) ? 0 : 1
  for (let t = 0; t < blank.length; t++) {
    onInk[t + 1] = (onInk[t]! + prefix.onBlank[t]! + direct * prefix.onInk[t]!) * (row?.[t] ?? 0)
    onBlank[t + 1] = (onBlank[t]! + onInk[t]!) * blank[t]!
  }
  return { text: prefix.text + symbol, onInk, onBlank }
}

/** The chance that the frames spell the prefix and nothing more. */
export const chanceOfWhole = ({ onInk, onBlank }: Prefix): number => onInk.at(-1)! + onBlank.at(-1)!

/** Gives the log-probability that the frames spell one of some texts, sharing the work between texts that start alike. */
export function makeScorer(lattice: Lattice): (...texts: string[]) => number {
  const known = new Map([['', emptyPrefix(lattice)]])
  function prefixOf(text: string): Prefix {
    if (!known.has(text)) known.set(text, extend(lattice, prefixOf(text.slice(0, -1)), text.at(-1)!))
    return known.get(text)!
  }
  return (...texts) =>
    Math.log(texts.reduce((sum, text) => sum + chanceOfWhole(prefixOf(text)), Number.MIN_VALUE))
}
