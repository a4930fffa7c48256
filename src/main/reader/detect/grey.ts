import { clamp } from '../../../shared/numbers.ts'
import type { ColourImage, GreyImage } from '../image/image.ts'

export const blankImage = (width: number, height: number): GreyImage => ({
  width,
  height,
  data: new Uint8Array(width * height),
})

/** Leans on green, where red, blue and purple pens are all dark and a camera is sharpest. */
export function toGrey({ width, height, data }: ColourImage): GreyImage {
  const grey = blankImage(width, height)
  const out = grey.data
  for (let pixel = 0, at = 0; pixel < out.length; pixel++, at += 4) {
    out[pixel] = (data[at]! * 5 + data[at + 1]! * 9 + data[at + 2]! * 2) >> 4
  }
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

/** Each pixel becomes the mean of the square that it covers, so that thin strokes fade but do not break. */
export function shrink(image: GreyImage, scale: number): GreyImage {
  const { width, height, data } = image
  const small = blankImage(Math.max(1, Math.floor(width * scale)), Math.max(1, Math.floor(height * scale)))
  const step = 1 / scale
  const sums = new Float32Array(width)
  // Running totals along a row give any stretch of it by one subtraction.
  const totals = new Float64Array(width + 1)
  for (let row = 0, at = 0; row < small.height; row++) {
    const [top, bottom] = [row * step, Math.min(height, (row + 1) * step)]
    sums.fill(0)
    for (let y = Math.floor(top); y < bottom; y++) {
      const share = (Math.min(bottom, y + 1) - Math.max(top, y)) / (bottom - top)
      const line = data.subarray(y * width, (y + 1) * width)
      for (let x = 0; x < width; x++) sums[x]! += share * line[x]!
    }
    for (let x = 0, total = 0; x < width; x++) totals[x + 1] = total += sums[x]!
    for (let column = 1, left = 0, before = 0; column <= small.width; column++) {
      const right = Math.min(width, column * step)
      const whole = Math.min(width - 1, right | 0)
      const upTo = totals[whole]! + (right - whole) * sums[whole]!
      small.data[at++] = (upTo - before) / (right - left) + 0.5
      left = right
      before = upTo
    }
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
