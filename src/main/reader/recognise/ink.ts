import type { GreyImage } from '../image/image.ts'

/** By rows: 0 is paper and 1 is full ink. */
export interface Ink {
  width: number
  height: number
  data: Float32Array
}

/** Less contrast than this, in grey levels, is the grain of empty paper. */
const faintest = 12

/** Stretches the contrast, so that faint pencil and black pen look alike. */
export function inkOf({ width, height, data }: GreyImage): Ink {
  const counts = new Uint32Array(256)
  for (const grey of data) counts[grey]!++
  const levelAt = (share: number, lightest: number): number => {
    let left = share * counts.subarray(0, lightest + 1).reduce((sum, count) => sum + count, 0)
    return counts.findIndex((count) => (left -= count) < 0)
  }
  const [darkest, paper] = [levelAt(0, 255), levelAt(0.75, 255)]
  const ink = new Float32Array(data.length)
  if (paper - darkest >= faintest) {
    const full = levelAt(0.2, Math.floor(paper - 0.3 * (paper - darkest)))
    const shades = counts.keys().map((grey) => ((paper - grey) / (paper - full) - 0.08) / 0.92)
    const table = Float32Array.from(shades, (shade) => Math.min(1, Math.max(0, shade)))
    for (let i = 0; i < ink.length; i++) ink[i] = table[data[i]!]!
  }
  return { width, height, data: ink }
}

/** Leans the writing to the right by `slant` pixels a row. */
export function shear(ink: Ink, slant: number): Ink {
  if (slant === 0) return ink
  const reach = Math.abs(slant) * ink.height
  const width = ink.width + Math.ceil(reach) + 2
  const data = new Float32Array(width * ink.height)
  for (let y = 0; y < ink.height; y++) {
    const shift = reach / 2 + slant * (ink.height / 2 - y)
    const [start, part] = [y * width + Math.floor(shift), shift % 1]
    for (let x = 0; x < ink.width; x++) {
      const value = ink.data[y * ink.width + x]!
      data[start + x]! += value * (1 - part)
      data[start + x + 1]! += value * part
    }
  }
  return { width, height: ink.height, data }
}

/** Resamples the columns to `size`, and transposes, so that two calls scale a picture. */
export function scaleAndTranspose(ink: Ink, size: number): Ink {
  const data = new Float32Array(size * ink.height)
  const step = ink.width / size
  // A box as wide as a pixel of the coarser picture: an average when shrinking, linear when enlarging.
  const half = Math.max(step, 1) / 2
  for (let to = 0; to < size; to++) {
    const centre = (to + 0.5) * step
    const [left, right] = [Math.max(0, centre - half), Math.min(ink.width, centre + half)]
    for (let x = Math.floor(left); x < right; x++) {
      const weight = (Math.min(x + 1, right) - Math.max(x, left)) / (right - left)
      for (let y = 0; y < ink.height; y++) data[to * ink.height + y]! += weight * ink.data[y * ink.width + x]!
    }
  }
  return { width: ink.height, height: size, data }
}
