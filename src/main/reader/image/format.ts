import { crc32 } from 'node:zlib'
import { tiffIsComplete } from './tiff.ts'

export type Format = 'jpeg' | 'png' | 'webp' | 'heic' | 'avif' | 'tiff' | 'pdf'

const heifBrands = ['heic', 'heix', 'hevc', 'hevx', 'mif1', 'msf1']

/** Goes by the content, since a file's name is often wrong. */
export function formatOf(file: Buffer): Format | undefined {
  const start = file.toString('latin1', 0, 1024)
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg'
  if (start.startsWith('\x89PNG\r\n\x1a\n')) return 'png'
  if (start.startsWith('RIFF') && start.startsWith('WEBP', 8)) return 'webp'
  if (start.startsWith('ftypavif', 4)) return 'avif'
  if (start.startsWith('ftyp', 4) && heifBrands.includes(start.slice(8, 12))) return 'heic'
  if (start.startsWith('II*\0') || start.startsWith('MM\0*')) return 'tiff'
  if (start.includes('%PDF-')) return 'pdf'
  return undefined
}

const endOfImage = 0xd9

/**
 * Each marker of a JPEG with its body, up to the end of the image. A thumbnail in a body has an end of its own, and a
 * video may follow the last. The coded pixels lie between the segments.
 */
export function* segmentsOf(file: Buffer): Generator<{ marker: number; start: number; end: number }> {
  for (let at = file.indexOf(0xff); at >= 0 && at + 1 < file.length; at = file.indexOf(0xff, at)) {
    const [start, marker] = [at, file[at + 1]!]
    // A stuffed zero, a restart or a start of image has no length after it.
    const standsAlone = marker <= 0x01 || (marker >= 0xd0 && marker <= 0xd8)
    if (marker === endOfImage) return yield { marker, start, end: at + 2 }
    if (marker === 0xff) at += 1
    else if (standsAlone || at + 4 > file.length) at += 2
    else yield { marker, start, end: (at += 2 + file.readUInt16BE(at + 2)) }
  }
}

/** Each whole chunk of a PNG, up to the last: its type and data, and the checksum stated for them. */
export function* chunksOf(file: Buffer): Generator<{ type: string; content: Buffer; checksum: number }> {
  for (let at = 8; at + 12 <= file.length;) {
    const end = at + 8 + file.readUInt32BE(at)
    if (end + 4 > file.length) return
    const type = file.toString('latin1', at + 4, at + 8)
    yield { type, content: file.subarray(at + 4, end), checksum: file.readUInt32BE(end) }
    if (type === 'IEND') return
    at = end + 4
  }
}

export const pngPixelsAreIntact = (file: Buffer): boolean =>
  [...chunksOf(file)].every(({ type, content, checksum }) => type !== 'IDAT' || crc32(content) === checksum)

function heifIsComplete(file: Buffer): boolean {
  let at = 0
  while (at + 16 <= file.length) {
    const size = file.readUInt32BE(at)
    const type = file.toString('latin1', at + 4, at + 8)
    // A size of 0 runs to the end of the file, and 1 is followed by a longer one.
    if (size === 0) return true
    at += Math.max(8, size === 1 ? Number(file.readBigUInt64BE(at + 8)) : size)
    if (type === 'mdat') return at <= file.length
  }
  return at === file.length
}

/** Decoders show what they can of a cut-off file and report no error, which would lose the foot of a list. */
export const isComplete: Record<Format, (file: Buffer) => boolean> = {
  jpeg: (file) => segmentsOf(file).some(({ marker }) => marker === endOfImage),
  png: (file) => [...chunksOf(file)].at(-1)?.type === 'IEND',
  webp: (file) => file.readUInt32LE(4) + 8 <= file.length,
  heic: heifIsComplete,
  avif: heifIsComplete,
  tiff: tiffIsComplete,
  pdf: (file) => file.includes('%%EOF', Math.max(0, file.length - 4096)),
}
