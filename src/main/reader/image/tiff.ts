import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'

const tags = {
  compression: 259,
  orientation: 274,
  stripStarts: 273,
  stripLengths: 279,
  tileStarts: 324,
  tileLengths: 325,
}
/** None, the three for fax, LZW and PackBits: those that the libtiff in Tesseract is built with. */
const compressions = [1, 2, 3, 4, 5, 32773]

/** The first page's tags. Throws a `RangeError` where the file ends before them. */
function directoryOf(file: Buffer) {
  const view = new DataView(file.buffer, file.byteOffset, file.length)
  const numberAt = (at: number, size: number) =>
    view[size === 2 ? 'getUint16' : 'getUint32'](at, file[0] === 0x49)
  const start = numberAt(4, 4) + 2
  const entries = Array.from({ length: numberAt(start - 2, 2) }, (_, index) => start + 12 * index)
  return {
    start,
    entries,
    numberAt,
    hasNextPage: numberAt(start + 12 * entries.length, 4) !== 0,
    valuesOf(tag: number): number[] {
      const entry = entries.find((at) => numberAt(at, 2) === tag)
      if (entry === undefined) return []
      const [size, length] = [numberAt(entry + 2, 2) === 3 ? 2 : 4, numberAt(entry + 4, 4)]
      const first = size * length > 4 ? numberAt(entry + 8, 4) : entry + 8
      return Array.from({ length }, (_, index) => numberAt(first + size * index, size))
    },
  }
}

export function tiffIsComplete(file: Buffer): boolean {
  try {
    const { valuesOf } = directoryOf(file)
    const lengths = valuesOf(tags.stripLengths)
    return valuesOf(tags.stripStarts).every((start, strip) => start + (lengths[strip] ?? 0) <= file.length)
  } catch {
    return false
  }
}

/** EXIF is laid out as a TIFF. 1 is upright, and stands for EXIF that cannot be made out. */
export function orientationIn(exif: Buffer): number {
  try {
    return directoryOf(exif).valuesOf(tags.orientation)[0] ?? 1
  } catch {
    return 1
  }
}

/** The tags that say how the pixels are stored. */
const pixelTags = new Set([
  254, 256, 257, 258, 259, 262, 266, 273, 274, 277, 278, 279, 282, 283, 284, 292, 293, 296, 317, 320, 322,
  323, 324, 325, 332, 338, 339, 347, 529, 530, 531, 532,
])
/** The bytes that one value takes, by the number of its type. */
const valueSizes = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8]

/** Copies the first page's pixels and their tags to the same places in a blank file, so no offset changes. */
export function bareTiff(file: Buffer): Buffer {
  const { start, entries, numberAt, valuesOf } = checkedDirectoryOf(file)
  const bare = Buffer.alloc(file.length)
  let uncopied = 2 * file.length
  const keep = (at: number, length: number) => {
    if ((uncopied -= file.copy(bare, at, at, at + length)) < 0) throw new RangeError('The parts overlap')
  }
  keep(0, 8)
  const kept = entries.filter((entry) => pixelTags.has(numberAt(entry, 2)))
  bare[file[0] === 0x49 ? 'writeUInt16LE' : 'writeUInt16BE'](kept.length, start - 2)
  for (const [index, entry] of kept.entries()) {
    file.copy(bare, start + 12 * index, entry, entry + 12)
    const length = (valueSizes[numberAt(entry + 2, 2)] ?? 0) * numberAt(entry + 4, 4)
    if (length > 4) keep(numberAt(entry + 8, 4), length)
  }
  const lengths = [tags.stripLengths, tags.tileLengths].flatMap(valuesOf)
  ;[tags.stripStarts, tags.tileStarts].flatMap(valuesOf).forEach((at, part) => keep(at, lengths[part] ?? 0))
  return bare
}

function checkedDirectoryOf(file: Buffer): ReturnType<typeof directoryOf> {
  const directory = directoryOf(file)
  const { hasNextPage, valuesOf } = directory
  if (hasNextPage) throw new InputError(message('paper.tiffOfPages'))
  if (!compressions.includes(valuesOf(tags.compression)[0] ?? 1))
    throw new InputError(message('paper.tiffCompression'))
  return directory
}

export async function tiffToPng(file: Buffer): Promise<Buffer> {
  checkedDirectoryOf(file)
  return (await import('../tesseract/engine.ts')).convertToPng(file)
}
