import { createCanvas } from '@napi-rs/canvas'
import { release, toCanvas } from '../image/canvas.ts'
import type { GreyImage } from '../image/image.ts'

const border = 10

/** The crop as a PNG file, scaled to `height` pixels, with the white border that Tesseract needs. */
export function viewOf(crop: GreyImage, height: number): Buffer {
  // A border whiter than the paper would look like an edge.
  const paper = Math.max(1, crop.data.toSorted()[Math.floor(crop.data.length * 0.7)] ?? 255)
  const data = new Uint8ClampedArray(crop.data.length * 4).fill(255)
  crop.data.forEach((grey, at) => data.fill((grey * 255) / paper, at * 4, at * 4 + 3))
  const source = toCanvas({ ...crop, data })

  const width = Math.ceil((crop.width * height) / crop.height)
  const view = createCanvas(width + 2 * border, height + 2 * border)
  const context = view.getContext('2d')
  context.fillStyle = 'white'
  context.fillRect(0, 0, view.width, view.height)
  context.imageSmoothingQuality = 'medium'
  context.drawImage(source, border, border, width, height)
  const png = view.toBuffer('image/png')
  release(source)
  release(view)
  return png
}
