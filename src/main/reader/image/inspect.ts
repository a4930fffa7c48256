import { imageSize } from 'image-size'
import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { limits } from '../../../shared/limits.ts'
import { formatOf, isComplete, type Format } from './format.ts'

export const damagedPhoto = (): InputError => new InputError(message('paper.damagedPhoto'))

export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)

export function checkByteCount(count: number): void {
  if (count === 0) throw new InputError(message('paper.emptyFile'))
  if (count <= limits.photoBytes) return
  const megabytes = (bytes: number) => Math.ceil(bytes / 2 ** 20)
  throw new InputError(
    message('paper.tooManyBytes', { size: megabytes(count), limit: megabytes(limits.photoBytes) }),
  )
}

export function checkPixelCount({ width, height }: { width: number; height: number }): void {
  if (width * height <= limits.photoPixels) return
  const megapixels = (pixels: number) => Math.ceil(pixels / 1e6)
  throw new InputError(
    message('paper.tooManyPixels', {
      size: megapixels(width * height),
      limit: megapixels(limits.photoPixels),
    }),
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
  if (!format) throw new InputError(message('paper.unknownFormat'))
  if (!isComplete[format](file)) throw new InputError(message('paper.cutShort'))
  if (format !== 'pdf' && format !== 'heic') checkPixelCount(statedSize(file))
  return format
}
