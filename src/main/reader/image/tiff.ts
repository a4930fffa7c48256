import { InputError } from '../../../shared/input-error.ts'

const tags = { compression: 259, stripStarts: 273, stripLengths: 279 }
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

export async function tiffToPng(file: Buffer): Promise<Buffer> {
  const { hasNextPage, valuesOf } = directoryOf(file)
  if (hasNextPage)
    throw new InputError('The TIFF has several pages. Scan the sheets to a PDF, or to a file each.')
  if (!compressions.includes(valuesOf(tags.compression)[0] ?? 1))
    throw new InputError(
      'The TIFF is compressed in a way that cannot be opened. Save it with LZW, or as a JPEG.',
    )
  return (await import('../tesseract/engine.ts')).convertToPng(file)
}
