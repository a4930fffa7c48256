import type { ColourImage } from '../image/image.ts'
import { blobsIn } from './blobs.ts'
import { clamp, median, sum } from '../../../shared/numbers.ts'
import type { Point } from './view.ts'

const CELLS_ALONG = 120
/** A shadow leaves at least this share of the paper's light, and shifts its colour no further than this. */
const DEEPEST_SHADOW = 0.33
const WIDEST_TINT = 0.075

interface Ground {
  light: number
  warmth: number
  green: number
}

/** The lightest of a few pixels in a cell, which misses the ink. */
function groundOf({ width, height, data }: ColourImage, left: number, top: number, side: number): Ground {
  let [best, light] = [0, -1]
  for (let sample = 0; sample < 9; sample++) {
    const x = Math.min(width - 1, Math.floor(left + (side * (sample % 3)) / 3))
    const y = Math.min(height - 1, Math.floor(top + (side * Math.floor(sample / 3)) / 3))
    const at = 4 * (y * width + x)
    const here = data[at]! + data[at + 1]! + data[at + 2]! + 30
    if (here > light) [best, light] = [at, here]
  }
  return { light, warmth: (data[best]! - data[best + 2]!) / light, green: (data[best + 1]! + 10) / light }
}

/**
 * Tells whether a point is on the page: the stretch of paper that holds most of these words, with all that it
 * surrounds. Where the paper fills the photo or looks like the table, every point is.
 */
export function findPage(image: ColourImage, words: Point[]): (point: Point) => boolean {
  if (!words.length) return () => true
  const side = Math.max(image.width, image.height) / CELLS_ALONG
  const [columns, rows] = [Math.ceil(image.width / side), Math.ceil(image.height / side)]
  const cellOf = ([x, y]: Point) =>
    clamp(Math.floor(y / side), 0, rows - 1) * columns + clamp(Math.floor(x / side), 0, columns - 1)
  const grounds = Array.from({ length: columns * rows }, (_, cell) =>
    groundOf(image, (cell % columns) * side, Math.floor(cell / columns) * side, side),
  )
  const written = words.map(cellOf)
  const usual = (key: keyof Ground) => median(written.map((cell) => grounds[cell]![key]))
  const paper: Ground = { light: usual('light'), warmth: usual('warmth'), green: usual('green') }
  const isPaper = ({ light, warmth, green }: Ground) =>
    light > DEEPEST_SHADOW * paper.light &&
    Math.hypot(warmth - paper.warmth, green - paper.green) < WIDEST_TINT

  const stretches = blobsIn(Uint8Array.from(grounds.map(isPaper), Number), columns).map(
    (cells) => new Set(cells),
  )
  const held = stretches.map((cells) => sum(written.map((cell) => Number(cells.has(cell)))))
  const page = stretches[held.indexOf(Math.max(...held))]
  if (!page) return () => true

  // Thick ink, glare and a thumb are holes or bites in the paper: there is paper on both sides of them.
  const reaches = (cell: number, step: number, count: number) =>
    Array.from({ length: count + 1 }, (_, far) => cell + far * step).some((other) => page.has(other))
  return (point) => {
    const cell = cellOf(point)
    const [x, y] = [cell % columns, Math.floor(cell / columns)]
    const across = reaches(cell, -1, x) && reaches(cell, 1, columns - 1 - x)
    return across || (reaches(cell, -columns, y) && reaches(cell, columns, rows - 1 - y))
  }
}
