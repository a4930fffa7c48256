import { createCanvas } from '@napi-rs/canvas'
import { seededRandom } from './sheets-pen.ts'

/** A photo that is quick to make, differs with each seed, and does not compress. */
export function noisePhoto(seed: number, side = 200): Buffer {
  const canvas = createCanvas(side, side)
  const context = canvas.getContext('2d')
  const pixels = context.createImageData(side, side)
  const random = seededRandom(seed)
  pixels.data.forEach((_, at) => (pixels.data[at] = at % 4 === 3 ? 255 : random() * 256))
  context.putImageData(pixels, 0, 0)
  return canvas.toBuffer('image/jpeg', 90)
}
