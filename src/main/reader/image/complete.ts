import type { Format } from './format.ts'
import { markers, segmentsOf } from './jpeg.ts'
import { chunksOf } from './png.ts'

// Decoders show as much of a cut-off file as they can and report no error, which would lose the foot of a list.

function heicIsComplete(file: Buffer): boolean {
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

export const isComplete: Record<Format, (file: Buffer) => boolean> = {
  jpeg: (file) => [...segmentsOf(file)].at(-1)?.marker === markers.end,
  png: (file) => [...chunksOf(file)].at(-1)?.type === 'IEND',
  webp: (file) => file.readUInt32LE(4) + 8 <= file.length,
  heic: heicIsComplete,
  pdf: (file) => file.includes('%%EOF', Math.max(0, file.length - 4096)),
}
