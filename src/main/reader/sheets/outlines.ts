import { blobsIn } from '../detect/blobs.ts'
import type { ColourImage } from '../image/image.ts'

/** A photo without its ink and ruling, with a cell for two pixels each way. */
export interface Outlines {
  image: ColourImage
  /** The logarithms of red, green and blue, in which a difference means the same in light and in shade. */
  colours: Float32Array[]
  /** 1 on a sharp edge, such as the paper's. */
  edges: Uint8Array
}

/** The change of colour over two cells that makes an edge. */
const EDGE = 0.03
/** In cells: a shorter edge is writing, a hole or a blot. */
const SHORTEST_EDGE = 40

/** The constant discounts dark places, where the camera's noise is a large share of the light. */
export const logarithms = Float32Array.from({ length: 256 }, (_, value) => Math.log(value + 30))

/** `Math.max` for whole numbers, without the branch that a camera's noise makes slow. */
const greater = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31))

/** `flip` is 0 for the greatest of three cells, and 255 for the least: flipping every bit swaps the two. */
function spreadRow(
  from: Uint8Array,
  to: Uint8Array,
  step: number,
  flip: number,
  start: number,
  end: number,
): void {
  for (let at = Math.max(start, step); at < Math.min(end, from.length - step); at++)
    to[at] = flip ^ greater(greater(flip ^ from[at - step]!, flip ^ from[at]!), flip ^ from[at + step]!)
}

/** The greatest or least of each cell and its eight neighbours. */
function spread(plane: Uint8Array, width: number, which: 'greatest' | 'least'): Uint8Array {
  return [1, width].reduce((from, step) => {
    const to = from.slice()
    for (let start = 0; start < from.length; start += width)
      spreadRow(from, to, step, which === 'least' ? 255 : 0, start, start + width)
    return to
  }, plane)
}

function lightestOfRow(pixels: Uint8ClampedArray, first: number, stride: number, cells: Uint8Array): void {
  for (let x = 0, at = first; x < cells.length; x++, at += 8)
    cells[x] = greater(
      greater(pixels[at]!, pixels[at + 4]!),
      greater(pixels[at + stride]!, pixels[at + stride + 4]!),
    )
}

function logRow(greys: Uint8Array, plane: Float32Array, start: number, end: number): void {
  for (let cell = start; cell < end; cell++) plane[cell] = logarithms[greys[cell]!]!
}

function withoutInk({ width, height, data }: ColourImage, channel: number): Float32Array {
  const [columns, rows] = [width >> 1, height >> 1]
  const lightest = new Uint8Array(columns * rows)
  for (let y = 0; y < rows; y++)
    lightestOfRow(data, 8 * y * width + channel, 4 * width, lightest.subarray(y * columns, (y + 1) * columns))
  const closed = spread(spread(lightest, columns, 'greatest'), columns, 'least')
  const plane = new Float32Array(closed.length)
  for (let y = 0; y < rows; y++) logRow(closed, plane, y * columns, (y + 1) * columns)
  return plane
}

const changeIn = (plane: Float32Array, cell: number, other: number): number =>
  Math.abs(plane[cell]! - plane[other]!)

export const colourDistance = (colours: Float32Array[], cell: number, other: number): number =>
  Math.max(
    changeIn(colours[0]!, cell, other),
    changeIn(colours[1]!, cell, other),
    changeIn(colours[2]!, cell, other),
  )

/** Marks the cells at which a colour changes much from one `step` before to one after. */
function markChanges(plane: Float32Array, step: number, marks: Uint8Array, start: number, end: number): void {
  for (let cell = start; cell < end; cell++)
    if (changeIn(plane, cell - step, cell + step) > EDGE) marks[cell] = 1
}

/** The rim of a shadow goes on changing further out, and the edge of paper does not. */
function isSharp(colours: Float32Array[], cell: number, step: number): boolean {
  if (cell < 3 * step || cell + 3 * step >= colours[0]!.length) return true
  return (
    colourDistance(colours, cell - 3 * step, cell + 3 * step) <=
    1.8 * colourDistance(colours, cell - step, cell + step)
  )
}

function findEdges(colours: Float32Array[], width: number): Uint8Array {
  const edges = new Uint8Array(colours[0]!.length)
  for (const step of [1, width]) {
    const changes = new Uint8Array(edges.length)
    const inset = step === 1 ? 1 : 0
    for (const plane of colours)
      for (let start = width; start < edges.length - width; start += width)
        markChanges(plane, step, changes, start + inset, start + width - inset)
    for (let cell = changes.indexOf(1); cell >= 0; cell = changes.indexOf(1, cell + 1))
      if (isSharp(colours, cell, step)) edges[cell] = 1
  }
  const extent = (places: number[]) => new Set(places).size
  for (const cells of blobsIn(edges, width)) {
    const isLong =
      cells.length > SHORTEST_EDGE ** 2 ||
      (cells.length >= SHORTEST_EDGE &&
        (extent(cells.map((cell) => cell % width)) >= SHORTEST_EDGE ||
          extent(cells.map((cell) => Math.floor(cell / width))) >= SHORTEST_EDGE))
    if (!isLong) for (const cell of cells) edges[cell] = 0
  }
  return edges
}

export function findOutlines(image: ColourImage): Outlines {
  const colours = [0, 1, 2].map((channel) => withoutInk(image, channel))
  return { image, colours, edges: findEdges(colours, image.width >> 1) }
}
