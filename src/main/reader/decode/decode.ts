import { loadImage, type Canvas } from '@napi-rs/canvas'
import { InputError } from '../../../shared/input-error.ts'
import type { ColourImage } from '../image.ts'
import { fitWithin, release, toCanvas, toImage } from './canvas.ts'
import { decodeHeic } from './heic.ts'
import { asBuffer, damagedPhoto, inspect } from './inspect.ts'

/** `scale` is the canvas's pixels for each pixel of the upright original. */
export async function decodeToCanvas(
  bytes: Uint8Array,
  maxSide: number,
): Promise<{ canvas: Canvas; scale: number }> {
  const file = asBuffer(bytes)
  const format = inspect(file)
  if (format === 'pdf') throw new InputError('A PDF must be split into its pages before it is read.')
  // `loadImage` applies the EXIF orientation.
  const source = await (format === 'heic' ? decodeHeic(file).then(toCanvas) : loadImage(file)).catch(
    (error) => {
      throw error instanceof InputError ? error : damagedPhoto()
    },
  )
  const canvas = fitWithin(source, maxSide)
  const scale = Math.max(canvas.width, canvas.height) / Math.max(source.width, source.height)
  if ('src' in source) source.src = new Uint8Array()
  else release(source)
  return { canvas, scale }
}

/** The photo upright, with no side longer than `maxSide`. */
export async function decodeImage(
  bytes: Uint8Array,
  maxSide: number,
): Promise<{ image: ColourImage; scale: number }> {
  const { canvas, scale } = await decodeToCanvas(bytes, maxSide)
  return { image: toImage(canvas), scale }
}
