import type { GreyImage } from '../image/image.ts'
import { blankImage } from './grey.ts'

/** As a share of the ink's height. */
const WIDEST_GAP = 0.5
const INKED = 200

/** Moves the signs of a crop together, as the recognisers know them, and keeps narrow gaps as they are. */
export function closeGaps(crop: GreyImage): GreyImage {
  const { width, height, data } = crop
  const [columns, rows] = [new Uint8Array(width), new Uint8Array(height)]
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (data[y * width + x]! < INKED) columns[x] = rows[y] = 1
  }
  const half = Math.ceil((WIDEST_GAP * (rows.lastIndexOf(1) - rows.indexOf(1))) / 2)
  const kept = [...columns.keys()].filter((x) =>
    columns.subarray(Math.max(0, x - half), x + half + 1).includes(1),
  )
  if (kept.length === 0) return crop
  const closed = blankImage(kept.length, height)
  for (let y = 0, at = 0; y < height; y++) for (const x of kept) closed.data[at++] = data[y * width + x]!
  return closed
}
