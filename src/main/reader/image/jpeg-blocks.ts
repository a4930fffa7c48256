import { markers, segmentsOf } from './jpeg.ts'

// A JPEG has no checksum, and a decoder paints grey where data is missing. But its blocks can be counted.

/** For each 16 bits that might come next: the code's length in the high byte and its symbol in the low. */
type Huffman = Uint16Array

interface Scan {
  /** The tables for each block of one unit. */
  blocks: { dc: Huffman; ac: Huffman }[]
  units: number
  unitsPerRestart: number
  data: Buffer
}

function readTables(body: Buffer, tables: Map<number, Huffman>): void {
  for (let at = 0; at + 17 <= body.length;) {
    const table = new Uint16Array(1 << 16)
    const counts = body.subarray(at + 1, at + 17)
    tables.set(body[at]!, table)
    at += 17
    let code = 0
    counts.forEach((count, index) => {
      while (count--) table.fill(((index + 1) << 8) | body[at++]!, code, (code += 1 << (15 - index)))
    })
  }
}

/** The file's picture data, where it is the one interleaved, sequential scan that cameras and scanners write. */
function findScan(file: Buffer): Scan | undefined {
  const tables = new Map<number, Huffman>()
  let frame: Buffer | undefined
  let unitsPerRestart = Infinity
  for (const { marker, body, end } of segmentsOf(file)) {
    if (marker === markers.huffman) readTables(body, tables)
    if (marker === markers.baseline || marker === markers.extended) frame = body
    if (marker === markers.restarts) unitsPerRestart = (body[0]! << 8) | body[1]! || Infinity
    if (marker !== markers.scan) continue

    const components = body[0]
    if (!frame || !components || components !== frame[5]) return undefined
    const blocks: Scan['blocks'] = []
    let [unitWidth, unitHeight] = [8, 8]
    for (let component = 0; component < components; component++) {
      const sampling = components === 1 ? 0x11 : frame[7 + 3 * component]!
      const choice = body[2 + 2 * component]!
      const [dc, ac] = [tables.get(choice >> 4), tables.get(0x10 | (choice & 15))]
      if (!dc || !ac) return undefined
      for (let block = (sampling >> 4) * (sampling & 15); block > 0; block--) blocks.push({ dc, ac })
      unitWidth = Math.max(unitWidth, 8 * (sampling >> 4))
      unitHeight = Math.max(unitHeight, 8 * (sampling & 15))
    }
    const units = Math.ceil(frame.readUInt16BE(3) / unitWidth) * Math.ceil(frame.readUInt16BE(1) / unitHeight)
    return { blocks, units, unitsPerRestart, data: file.subarray(end) }
  }
  return undefined
}

/** Reads `units` from `at`, and gives the place reached, or -1 where the data is no picture or runs out. */
function skipUnits({ blocks, data }: Scan, at: number, units: number): number {
  let bits = 0
  let held = 0
  let invented = 0
  for (let unit = 0; unit < units; unit++) {
    for (const { dc, ac } of blocks) {
      for (let coefficient = 0; coefficient < 64;) {
        // `held` goes below zero when a value's bits, which do not matter here, are still to be passed.
        for (; held < 16; held += 8) {
          const byte = data[at] ?? 0xff
          if (byte !== 0xff) at += 1
          else if (data[at + 1] === 0) at += 2
          else invented += 8
          bits = (bits << 8) | byte
        }
        const entry = (coefficient === 0 ? dc : ac)[(bits >>> (held - 16)) & 0xffff]!
        if (entry === 0) return -1
        held -= (entry >> 8) + (entry & 15)
        if (coefficient > 0 && (entry & 0xff) === 0) break
        coefficient += 1 + ((entry >> 4) & 15)
      }
    }
    if (invented > Math.max(0, held)) return -1
  }
  return at
}

function nextMarker(data: Buffer, from: number): number {
  let at = data.indexOf(0xff, from)
  while (at >= 0 && (data[at + 1] === 0 || data[at + 1] === 0xff)) at = data.indexOf(0xff, at + 1)
  return at < 0 ? data.length : at
}

/** Some cameras leave padding or a few stray bytes after the last block. */
const strayShare = 0.02

/** False when the data holds fewer or more blocks than the picture. A progressive file is not checked. */
export function jpegBlocksAddUp(file: Buffer): boolean {
  const scan = findScan(file)
  if (!scan) return true
  const { data, units, unitsPerRestart } = scan
  let at = 0
  let stray = 0
  for (let done = 0; done < units; done += unitsPerRestart) {
    const reached = skipUnits(scan, at, Math.min(unitsPerRestart, units - done))
    if (reached < 0) return false
    at = nextMarker(data, reached)
    for (const byte of data.subarray(reached, at)) if (byte !== 0 && byte !== 0xff) stray++
    at += 2
  }
  return stray <= 16 + at * strayShare
}
