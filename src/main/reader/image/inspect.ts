import { imageSize } from 'image-size'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { formatOf, isComplete, type Format } from './format.ts'

export const damagedPhoto = (): InputError =>
  new InputError('The photo is damaged and cannot be opened. Copy it again, or take another.')

export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)

export function checkByteCount(count: number): void {
  if (count === 0) throw new InputError('The file is empty.')
  if (count <= limits.photoBytes) return
  const megabytes = (bytes: number) => Math.ceil(bytes / 2 ** 20)
  throw new InputError(
    `The file is ${megabytes(count)} MB, and the limit is ${megabytes(limits.photoBytes)} MB.`,
  )
}

export function checkPixelCount({ width, height }: { width: number; height: number }): void {
  if (width * height <= limits.photoPixels) return
  const megapixels = (pixels: number) => Math.ceil(pixels / 1e6)
  throw new InputError(
    `The photo is ${megapixels(width * height)} megapixels, and the limit is ${megapixels(limits.photoPixels)}.`,
  )
}

function statedSize(file: Buffer): { width: number; height: number } {
  try {
    return imageSize(file)
  } catch {
    throw damagedPhoto()
  }
}

/** Refuses what can be refused without decoding: an outsized, foreign or cut-off file. */
export function inspect(file: Buffer): Format {
  checkByteCount(file.length)
  const format = formatOf(file)
  if (!format) throw new InputError('The file is not a JPEG, PNG, WebP, HEIC, AVIF, TIFF or PDF.')
  if (!isComplete[format](file)) {
    throw new InputError(
      'The file is cut short, so part of the sheet is missing. Copy it again, or take another photo.',
    )
  }
  if (format !== 'pdf' && format !== 'heic') checkPixelCount(statedSize(file))
  return format
}
