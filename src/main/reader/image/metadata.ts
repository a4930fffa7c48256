// Written here because ExifTool is too slow for a request, and the small libraries lose the orientation or know no HEIC.
import { crc32 } from 'node:zlib'
import { chunksOf, segmentsOf, type Format } from './format.ts'
import { bareHeif } from './heif-items.ts'
import { asBuffer, damagedPhoto, inspect } from './inspect.ts'
import { bareTiff, orientationIn } from './tiff.ts'

const exifLabel = Buffer.from('Exif\0\0')

const hasLabel = (body: Buffer, label: string | Buffer): boolean =>
  body.subarray(0, label.length).equals(Buffer.from(label))

/** EXIF with one tag. */
function orientationOnly(exif: Buffer): Buffer {
  const bare = Buffer.from('4d4d002a00000008000101120003000000010000000000000000', 'hex')
  bare[19] = orientationIn(hasLabel(exif, exifLabel) ? exif.subarray(exifLabel.length) : exif)
  return bare
}

const markers = { jfif: 0xe0, exif: 0xe1, profile: 0xe2, adobe: 0xee, lastApplication: 0xef, comment: 0xfe }

function bareSegment(marker: number, segment: Buffer): Buffer[] {
  const body = segment.subarray(4)
  if (marker === markers.exif && hasLabel(body, exifLabel)) {
    const exif = Buffer.concat([exifLabel, orientationOnly(body)])
    return [Buffer.from([0xff, marker, 0, exif.length + 2]), exif]
  }
  const isNote = marker === markers.comment || (marker >= markers.jfif && marker <= markers.lastApplication)
  // These say what the colours mean. A longer JFIF holds a thumbnail.
  const isColour =
    (marker === markers.jfif && body.length === 14) ||
    (marker === markers.profile && hasLabel(body, 'ICC_PROFILE')) ||
    (marker === markers.adobe && hasLabel(body, 'Adobe'))
  return !isNote || isColour ? [segment] : []
}

function bareJpeg(file: Buffer): Buffer {
  const parts: Buffer[] = []
  let at = 0
  for (const { marker, start, end } of segmentsOf(file)) {
    parts.push(file.subarray(at, start), ...bareSegment(marker, file.subarray(start, end)))
    at = end
  }
  return Buffer.concat(parts)
}

function fourBytes(value: number, order: 'BE' | 'LE'): Buffer {
  const bytes = Buffer.alloc(4)
  bytes[`writeUInt32${order}`](value)
  return bytes
}

const pngPixelChunks = [
  'IHDR',
  'PLTE',
  'IDAT',
  'IEND',
  'tRNS',
  'gAMA',
  'cHRM',
  'sRGB',
  'iCCP',
  'cICP',
  'sBIT',
]

function barePng(file: Buffer): Buffer {
  const chunks = [...chunksOf(file)].flatMap(({ type, content, checksum }) => {
    if (type === 'eXIf') {
      content = Buffer.concat([Buffer.from(type), orientationOnly(content.subarray(4))])
      checksum = crc32(content)
    } else if (!pngPixelChunks.includes(type)) return []
    return [fourBytes(content.length - 4, 'BE'), content, fourBytes(checksum, 'BE')]
  })
  return Buffer.concat([file.subarray(0, 8), ...chunks])
}

const webpPixelChunks = ['VP8 ', 'VP8L', 'ALPH', 'ICCP', 'ANIM', 'ANMF']
const hasXmp = 0x04

function bareWebp(file: Buffer): Buffer {
  const parts: Buffer[] = []
  const add = (type: string, body: Buffer) =>
    parts.push(Buffer.from(type), fourBytes(body.length, 'LE'), body, Buffer.alloc(body.length % 2))
  for (let at = 12; at + 8 <= file.readUInt32LE(4) + 8;) {
    const [type, size] = [file.toString('latin1', at, at + 4), file.readUInt32LE(at + 4)]
    const body = file.subarray(at + 8, at + 8 + size)
    if (type === 'VP8X') add(type, Buffer.from([body[0]! & ~hasXmp, ...body.subarray(1, 10)]))
    else if (type === 'EXIF') add(type, orientationOnly(body))
    else if (webpPixelChunks.includes(type)) add(type, body)
    at += 8 + size + (size % 2)
  }
  const content = Buffer.concat([Buffer.from('WEBP'), ...parts])
  return Buffer.concat([Buffer.from('RIFF'), fourBytes(content.length, 'LE'), content])
}

const strippers: Record<Format, (file: Buffer) => Buffer> = {
  jpeg: bareJpeg,
  png: barePng,
  webp: bareWebp,
  heic: bareHeif,
  avif: bareHeif,
  tiff: bareTiff,
  pdf: (file) => file,
}

/**
 * The same pixels, the same way up, without the place, the camera, comments, thumbnails or a trailing video. Nothing is
 * decoded. A PDF is no photo, and comes back as it is. Throws an `InputError` for a file that the reader would refuse.
 */
export function withoutMetadata(bytes: Uint8Array): Buffer {
  const file = asBuffer(bytes)
  try {
    return strippers[inspect(file)](file)
  } catch (error) {
    throw error instanceof RangeError ? damagedPhoto() : error
  }
}
