import type { Format } from './format.ts'

// Decoders show as much of a cut-off file as they can and report no error, which would lose the foot of a list.

const endOfImage = 0xd9

/** A stuffed zero, a restart or a start of image: no length follows. */
const standsAlone = (marker: number): boolean => marker <= 0x01 || (marker >= 0xd0 && marker <= 0xd8)

/** Steps over segments, since a thumbnail has an end marker of its own and a phone may append a video. */
function jpegIsComplete(file: Buffer): boolean {
  for (let at = file.indexOf(0xff); at >= 0 && at + 1 < file.length; at = file.indexOf(0xff, at)) {
    const marker = file.readUInt8(at + 1)
    if (marker === endOfImage) return true
    if (marker === 0xff) at += 1
    else if (standsAlone(marker) || at + 4 > file.length) at += 2
    else at += 2 + file.readUInt16BE(at + 2)
  }
  return false
}

function pngIsComplete(file: Buffer): boolean {
  for (let at = 8; at + 12 <= file.length; at += 12 + file.readUInt32BE(at)) {
    if (file.toString('latin1', at + 4, at + 8) === 'IEND') return true
  }
  return false
}

function heicIsComplete(file: Buffer): boolean {
  let at = 0
  while (at + 16 <= file.length) {
    const size = file.readUInt32BE(at)
    // A size of 0 runs to the end of the file, and 1 is followed by a longer one.
    if (size === 0) return true
    at += Math.max(8, size === 1 ? Number(file.readBigUInt64BE(at + 8)) : size)
  }
  return at <= file.length
}

export const isComplete: Record<Format, (file: Buffer) => boolean> = {
  jpeg: jpegIsComplete,
  png: pngIsComplete,
  webp: (file) => file.readUInt32LE(4) + 8 <= file.length,
  heic: heicIsComplete,
  pdf: (file) => file.includes('%%EOF', Math.max(0, file.length - 4096)),
}
