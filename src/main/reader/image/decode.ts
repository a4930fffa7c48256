import { loadImage, type Canvas, type Image } from '@napi-rs/canvas'
import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import type { ColourImage } from './image.ts'
import { fitWithin, release, toCanvas, toImage } from './canvas.ts'
import { decodeHeic } from './heic.ts'
import { asBuffer, damagedPhoto, inspect } from './inspect.ts'
import { pngPixelsAreIntact } from './format.ts'
import { renderPages } from './pdf.ts'
import { tiffToPng } from './tiff.ts'

async function loadOnlyPage(file: Buffer, longSide: number): Promise<Canvas> {
  for await (const { image, count } of renderPages(file, longSide)) {
    if (count === 1) return toCanvas(image)
    throw new InputError(message('paper.onePageExpected', { pages: count }))
  }
  throw damagedPhoto()
}

async function load(file: Buffer, maxSide: number): Promise<Image | Canvas> {
  const format = inspect(file)
  try {
    if (format === 'pdf') return await loadOnlyPage(file, maxSide)
    if (format === 'heic') return toCanvas(await decodeHeic(file))
    if (format === 'tiff') return await loadImage(await tiffToPng(file))
    if (format === 'png' && !pngPixelsAreIntact(file)) throw damagedPhoto()
    // This applies the EXIF orientation.
    return await loadImage(file)
  } catch (error) {
    throw error instanceof InputError ? error : damagedPhoto()
  }
}

/** Lends the upright picture at its full size, and then frees it. A PDF's page is drawn `longSide` long. */
export async function withPicture<T>(
  bytes: Uint8Array,
  longSide: number,
  use: (picture: Image | Canvas) => Promise<T>,
): Promise<T> {
  const picture = await load(asBuffer(bytes), longSide)
  try {
    return await use(picture)
  } finally {
    if ('src' in picture) picture.src = new Uint8Array()
    else release(picture)
  }
}

/** `scale` is the canvas's pixels for each pixel of the upright original. */
export const decodeToCanvas = (
  bytes: Uint8Array,
  maxSide: number,
): Promise<{ canvas: Canvas; scale: number }> =>
  withPicture(bytes, maxSide, async (picture) => {
    const canvas = fitWithin(picture, maxSide)
    return { canvas, scale: Math.max(canvas.width, canvas.height) / Math.max(picture.width, picture.height) }
  })

/** The photo upright, with no side longer than `maxSide`. */
export async function decodeImage(
  bytes: Uint8Array,
  maxSide: number,
): Promise<{ image: ColourImage; scale: number }> {
  const { canvas, scale } = await decodeToCanvas(bytes, maxSide)
  return { image: toImage(canvas), scale }
}
