// HEIC and AVIF are boxes within boxes. `meta` lists the file's items, and says where the bytes of each lie.

interface FileBox {
  type: string
  start: number
  /** Where its content starts. */
  body: number
  end: number
}

function* boxesIn(file: Buffer, from: number, to: number): Generator<FileBox> {
  for (let start = from; start + 8 <= to;) {
    // A size of 0 runs to the end, and 1 is followed by a longer one.
    const size = file.readUInt32BE(start) || to - start
    const body = start + (size === 1 ? 16 : 8)
    const end = Math.min(
      to,
      Math.max(body, start + (size === 1 ? Number(file.readBigUInt64BE(start + 8)) : size)),
    )
    yield { type: file.toString('latin1', start + 4, start + 8), start, body, end }
    start = end
  }
}

/** Reads a box's numbers one after another, given the bytes that each takes. */
function numbersIn(file: Buffer, { body, end }: FileBox): (size: number) => number {
  let at = body
  return (size) => {
    if ((at += size) > end) throw new RangeError('The box ends too soon')
    return file.subarray(at - size, at).reduce((value, byte) => value * 256 + byte, 0)
  }
}

/** EXIF, XMP and makers' notes. A decoder refuses blank EXIF, so they are given a type that it passes over. */
const blankType = 'free'
// eslint-disable-next-line strikeout/no-sentences -- four-character codes
const noteTypes = ['Exif', 'mime', 'uri ', blankType]

function noteItems(file: Buffer, list: FileBox): { item: number; typeAt: number }[] {
  return [...boxesIn(file, list.body + (file[list.body] ? 8 : 6), list.end)].flatMap(({ body }) => {
    const idSize = file[body]! > 2 ? 4 : 2
    const typeAt = body + 6 + idSize
    const isNote = noteTypes.includes(file.toString('latin1', typeAt, typeAt + 4))
    return isNote ? { item: file.readUIntBE(body + 4, idSize), typeAt } : []
  })
}

const thumbnailItems = (file: Buffer, references: FileBox): number[] =>
  [...boxesIn(file, references.body + 4, references.end)]
    .filter(({ type }) => type === 'thmb')
    .map(({ body }) => file.readUIntBE(body, file[references.body] ? 4 : 2))

/** The stretches of the file that hold each item. `inline` is where those that `meta` itself holds are counted from. */
function* extentsIn(file: Buffer, locations: FileBox, inline: number) {
  const next = numbersIn(file, locations)
  const version = next(4) >>> 24
  const [offsetSize, lengthSize, baseSize, indexSize] = [next(1), next(1)].flatMap((two) => [
    two >> 4,
    two & 15,
  ])
  const idSize = version < 2 ? 2 : 4
  for (let items = next(idSize); items > 0; items--) {
    const item = next(idSize)
    const isInline = version > 0 && (next(2) & 15) === 1
    next(2)
    const base = next(baseSize!) + (isInline ? inline : 0)
    for (let extents = next(2); extents > 0; extents--) {
      next(version > 0 ? indexSize! : 0)
      const start = base + next(offsetSize!)
      const length = next(lengthSize!)
      yield { item, start, end: length ? start + length : file.length }
      if (!length) break
    }
  }
}

/** Copies the pictures to the same places in a blank file, so no offset changes. The rotation is no part of the EXIF. */
export function bareHeif(file: Buffer): Buffer {
  const boxes = [...boxesIn(file, 0, file.length)]
  const meta = boxes.find(({ type }) => type === 'meta')
  const parts = meta ? [...boxesIn(file, meta.body + 4, meta.end)] : []
  const [list, references, locations, inline] = ['iinf', 'iref', 'iloc', 'idat'].map((wanted) =>
    parts.find(({ type }) => type === wanted),
  )
  if (!list || !locations) throw new RangeError('The file lists no pictures')
  const notes = noteItems(file, list)
  const unwanted = new Set([
    ...notes.map(({ item }) => item),
    ...(references ? thumbnailItems(file, references) : []),
  ])

  const bare = Buffer.alloc(file.length)
  for (const { type, start, body, end } of boxes) {
    file.copy(bare, start, start, type === 'ftyp' || type === 'meta' ? end : body)
    if (!['ftyp', 'meta', 'mdat'].includes(type)) bare.write(blankType, start + 4)
  }
  for (const { typeAt } of notes) bare.write(blankType, typeAt)
  if (inline) bare.fill(0, inline.body, inline.end)
  let uncopied = 2 * file.length
  for (const { item, start, end } of extentsIn(file, locations, inline?.body ?? 0)) {
    if (!unwanted.has(item) && (uncopied -= file.copy(bare, start, start, end)) < 0)
      throw new RangeError('The items overlap')
  }
  return bare
}
