import { crc32 } from 'node:zlib'

/** Each whole chunk, up to the last: its type and data, and the checksum stated for them. */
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
