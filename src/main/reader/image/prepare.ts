import type { Canvas } from '@napi-rs/canvas'
import type { Photo } from '../reader.ts'
import { release, toCanvas } from './canvas.ts'
import { decodeToCanvas } from './decode.ts'
import { asBuffer, inspect } from './inspect.ts'
import { renderPages } from './pdf.ts'

/** About 200 dots an inch on a sheet that fills the photo. */
export const photoSide = 2400

/** Encodes the canvas and releases it. */
export function toPhoto(canvas: Canvas): Photo {
  const photo = { jpeg: canvas.toBuffer('image/jpeg', 90), width: canvas.width, height: canvas.height }
  release(canvas)
  return photo
}

/** One photo for an image, one a page for a PDF. */
export async function preparePhotos(
  bytes: Uint8Array,
  onProgress?: (share: number) => void,
): Promise<Photo[]> {
  const file = asBuffer(bytes)
  if (inspect(file) !== 'pdf') return [toPhoto((await decodeToCanvas(file, photoSide)).canvas)]
  const photos: Photo[] = []
  for await (const { image, count } of renderPages(file, photoSide)) {
    photos.push(toPhoto(toCanvas(image)))
    onProgress?.(photos.length / count)
  }
  return photos
}
