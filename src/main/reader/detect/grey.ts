import { clamp } from '../../../shared/numbers.ts'
import type { ColourImage, GreyImage } from '../image/image.ts'

export const blankImage = (width: number, height: number): GreyImage => ({
  width,
  height,
  data: new Uint8Array(width * height),
})

function greyRow(pixels: Int32Array, greys: Uint8Array, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    const pixel = pixels[at]!
    greys[at] = ((pixel & 255) * 5 + ((pixel >> 8) & 255) * 9 + ((pixel >> 16) & 255) * 2) >> 4
  }
}

/** Leans on green, where red, blue and purple pens are all dark and a camera is sharpest. */
export function toGrey({ width, height, data }: ColourImage): GreyImage {
  const grey = blankImage(width, height)
  const pixels = new Int32Array(data.buffer, data.byteOffset, width * height)
  for (let y = 0; y < height; y++) greyRow(pixels, grey.data, y * width, (y + 1) * width)
  return grey
}

/** Turns clockwise by a quarter. */
export function turnQuarter({ width, height, data }: GreyImage): GreyImage {
  const turned = blankImage(height, width)
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) turned.data[x * height + height - 1 - y] = data[y * width + x]!
  }
  return turned
}

export const turnHalf = (image: GreyImage): GreyImage => ({ ...image, data: image.data.slice().reverse() })

/** Swaps left and right. */
export function mirror({ width, height, data }: GreyImage): GreyImage {
  const mirrored = data.slice()
  for (let y = 0; y < height; y++) mirrored.subarray(y * width, (y + 1) * width).reverse()
  return { width, height, data: mirrored }
}

/** Adds a weighted row to its sums, four pixels at a time: the even ones and the odd ones each have 16 bits. */
function addRow(fours: Int32Array, weight: number, evens: Int32Array, odds: Int32Array): void {
  for (let at = 0; at < fours.length; at++) {
    const four = fours[at]!
    evens[at] = evens[at]! + Math.imul(four & 0xff00ff, weight)
    odds[at] = odds[at]! + Math.imul((four >> 8) & 0xff00ff, weight)
  }
}

/** Running totals along a row give any stretch of it by one subtraction. */
function addUp(evens: Int32Array, odds: Int32Array, totals: Int32Array): void {
  for (let at = 0, total = 0; at < evens.length; at++) {
    totals[4 * at + 1] = total += evens[at]! & 0xffff
    totals[4 * at + 2] = total += odds[at]! & 0xffff
    totals[4 * at + 3] = total += evens[at]! >>> 16
    totals[4 * at + 4] = total += odds[at]! >>> 16
  }
}

/** Each pixel takes its share of the row's total up to its right edge. */
function spreadTotals(
  totals: Int32Array,
  rights: Float64Array,
  share: number,
  greys: Uint8Array,
  start: number,
): void {
  for (let column = 0, before = 0; column < rights.length; column++) {
    const whole = rights[column]! | 0
    const upTo = totals[whole]! + (rights[column]! - whole) * (totals[whole + 1]! - totals[whole]!)
    greys[start + column] = (upTo - before) * share + 0.5
    before = upTo
  }
}

/** Each pixel becomes the mean of the square that it covers, so that thin strokes fade but do not break. */
export function shrink({ width, height, data }: GreyImage, scale: number): GreyImage {
  const small = blankImage(Math.max(1, Math.floor(width * scale)), Math.max(1, Math.floor(height * scale)))
  const step = 1 / scale
  const count = Math.ceil(width / 4)
  const [fours, evens, odds] = [new Int32Array(count), new Int32Array(count), new Int32Array(count)]
  const [line, totals] = [new Uint8Array(fours.buffer), new Int32Array(4 * count + 2)]
  const rights = Float64Array.from({ length: small.width }, (_, at) => Math.min(width, (at + 1) * step))
  // The weights of the rows add up to 256.
  const share = 1 / (256 * Math.min(width, step))
  for (let row = 0; row < small.height; row++) {
    const [top, bottom] = [row * step, Math.min(height, (row + 1) * step)]
    evens.fill(0)
    odds.fill(0)
    for (let y = Math.floor(top), given = 0; y < bottom; y++) {
      const due = Math.round((256 * (Math.min(bottom, y + 1) - top)) / (bottom - top))
      line.set(data.subarray(y * width, (y + 1) * width))
      addRow(fours, due - given, evens, odds)
      given = due
    }
    addUp(evens, odds, totals)
    spreadTotals(totals, rights, share, small.data, row * small.width)
  }
  return small
}

/** The grey between pixels, whose centres lie at halves. The edges go on for ever. */
export function greyAt({ width, height, data }: GreyImage, x: number, y: number): number {
  const u = x < 0.5 ? 0 : x > width - 0.5 ? width - 1 : x - 0.5
  const v = y < 0.5 ? 0 : y > height - 0.5 ? height - 1 : y - 0.5
  const across = u - (u | 0)
  const down = v - (v | 0)
  const at = (v | 0) * width + (u | 0)
  const right = across > 0 ? 1 : 0
  const below = down > 0 ? at + width : at
  const upper = data[at]! + (data[at + right]! - data[at]!) * across
  const lower = data[below]! + (data[below + right]! - data[below]!) * across
  return upper + (lower - upper) * down
}

/** As `greyAt` for each pixel of a picture `zoom` times as large, but with each row of the small one spread only once. */
export function enlarge(small: GreyImage, zoom: number, width: number, height: number): Float64Array {
  const rows = new Float64Array(width * small.height)
  for (let y = 0, at = 0; y < small.height; y++) {
    for (let x = 0; x < width; x++) rows[at++] = greyAt(small, (x + 0.5) / zoom, y + 0.5)
  }
  const greys = new Float64Array(width * height)
  for (let y = 0, at = 0; y < height; y++) {
    const place = clamp((y + 0.5) / zoom - 0.5, 0, small.height - 1)
    const [upper, lower, down] = [Math.floor(place) * width, Math.ceil(place) * width, place % 1]
    for (let x = 0; x < width; x++)
      greys[at++] = rows[upper + x]! + (rows[lower + x]! - rows[upper + x]!) * down
  }
  return greys
}
