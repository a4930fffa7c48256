export const markers = {
  baseline: 0xc0,
  extended: 0xc1,
  huffman: 0xc4,
  end: 0xd9,
  scan: 0xda,
  restarts: 0xdd,
} as const

export interface Segment {
  marker: number
  body: Buffer
  /** Where the body ends in the file. */
  end: number
}

/** A stuffed zero, a restart or a start of image: no length follows. */
const standsAlone = (marker: number): boolean => marker <= 0x01 || (marker >= 0xd0 && marker <= 0xd8)

/** Steps over each body, where a thumbnail has markers of its own, and stops at the end, where a video may follow. */
export function* segmentsOf(file: Buffer): Generator<Segment> {
  for (let at = file.indexOf(0xff); at >= 0 && at + 1 < file.length; at = file.indexOf(0xff, at)) {
    const marker = file.readUInt8(at + 1)
    if (marker === markers.end) return yield { marker, body: Buffer.alloc(0), end: at + 2 }
    if (marker === 0xff) at += 1
    else if (standsAlone(marker) || at + 4 > file.length) at += 2
    else {
      const end = at + 2 + file.readUInt16BE(at + 2)
      yield { marker, body: file.subarray(at + 4, end), end }
      at = end
    }
  }
}
