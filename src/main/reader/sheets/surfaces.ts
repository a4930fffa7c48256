import { findBlobs } from '../detect/blobs.ts'
import type { ColourImage } from '../image/image.ts'
import { depthIn, type Polygon } from './polygon.ts'

/** A photo without its ink and ruling, cut along its sharp edges. It has a cell for two pixels each way. */
export interface Surfaces {
  width: number
  height: number
  /** The logarithms of red, green and blue, in which a difference means the same in light and in shade. */
  colours: Float32Array[]
  /** For each cell, an index into `regions`, or `UNDER_TRAY`, or -1 on an edge and in a strip too narrow for a sheet. */
  labels: Int16Array
  /** The cells of each even stretch: a sheet, its part in a hard shadow, or some bare table. */
  regions: number[][]
  /** Whether a cell had something thin and dark in it, which may be writing. */
  isMarked(cell: number): boolean
}

export const UNDER_TRAY = -2

/** The change of colour over two cells that makes an edge. */
const EDGE = 0.03
const MARK = 0.07
/** In cells: a shorter edge is writing, a hole or a blot. */
const SHORTEST_EDGE = 40
/** In cells: sheets that touch for less than twice this come apart, and so does a gap in a faint edge. */
const NECK = 13

/** The constant discounts dark places, where the camera's noise is a large share of the light. */
const logarithms = Float32Array.from({ length: 256 }, (_, value) => Math.log(value + 30))

/** `Math.max` for whole numbers, without the branch that a camera's noise makes slow. */
const greater = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31))

/** The greatest (`sign` 1) or least (-1) of each cell and its eight neighbours. */
function spread(plane: Uint8Array, width: number, sign: number): Uint8Array {
  // Flipping every bit turns the least into the greatest, and unlike negating 0 it keeps to whole numbers.
  const flip = sign < 0 ? 255 : 0
  return [1, width].reduce((from, step) => {
    const to = from.slice()
    for (let at = step; at < from.length - step; at++) {
      to[at] = flip ^ greater(greater(flip ^ from[at - step]!, flip ^ from[at]!), flip ^ from[at + step]!)
    }
    return to
  }, plane)
}

function withoutInk({ width, height, data }: ColourImage, channel: number): Float32Array {
  const [columns, rows] = [width >> 1, height >> 1]
  const lightest = new Uint8Array(columns * rows)
  for (let y = 0, cell = 0; y < rows; y++) {
    for (let x = 0, at = 8 * y * width + channel; x < columns; x++, at += 8) {
      const below = at + 4 * width
      lightest[cell++] = greater(greater(data[at]!, data[at + 4]!), greater(data[below]!, data[below + 4]!))
    }
  }
  const closed = spread(spread(lightest, columns, 1), columns, -1)
  const plane = new Float32Array(closed.length)
  for (let cell = 0; cell < plane.length; cell++) plane[cell] = logarithms[closed[cell]!]!
  return plane
}

export function colourDistance({ colours }: Pick<Surfaces, 'colours'>, cell: number, other: number): number {
  const change = (plane: Float32Array) => Math.abs(plane[cell]! - plane[other]!)
  return Math.max(change(colours[0]!), change(colours[1]!), change(colours[2]!))
}

function findEdges(colours: Float32Array[], width: number): Uint8Array {
  const photo = { colours }
  const edges = new Uint8Array(colours[0]!.length)
  const [red, green, blue] = colours as [Float32Array, Float32Array, Float32Array]
  const changes = (plane: Float32Array, cell: number, step: number) =>
    Math.abs(plane[cell - step]! - plane[cell + step]!) > EDGE
  // The rim of a shadow goes on changing further out, and the edge of paper does not.
  const isEdge = (cell: number, step: number) => {
    if (!changes(red, cell, step) && !changes(green, cell, step) && !changes(blue, cell, step)) return false
    const change = colourDistance(photo, cell - step, cell + step)
    const isNearBorder = cell < 3 * step || cell + 3 * step >= edges.length
    return isNearBorder || colourDistance(photo, cell - 3 * step, cell + 3 * step) <= 1.8 * change
  }
  for (let cell = width; cell < edges.length - width; cell++) {
    const x = cell % width
    if ((x > 0 && x < width - 1 && isEdge(cell, 1)) || isEdge(cell, width)) edges[cell] = 1
  }
  const extent = (places: number[]) => new Set(places).size
  for (const cells of findBlobs(edges, width, 0)) {
    const isLong =
      cells.length > SHORTEST_EDGE ** 2 ||
      extent(cells.map((cell) => cell % width)) >= SHORTEST_EDGE ||
      extent(cells.map((cell) => Math.floor(cell / width))) >= SHORTEST_EDGE
    if (!isLong) for (const cell of cells) edges[cell] = 0
  }
  return edges
}

/** The steps along rows and columns from each cell to the nearest edge. */
function distancesFrom(edges: Uint8Array, width: number): Int16Array {
  const steps = new Int16Array(edges.length)
  for (let cell = 0; cell < steps.length; cell++) if (!edges[cell]) steps[cell] = 9999
  for (let cell = width; cell < steps.length; cell++) {
    steps[cell] = Math.min(steps[cell]!, steps[cell - width]! + 1, cell % width ? steps[cell - 1]! + 1 : 9999)
  }
  for (let cell = steps.length - width - 1; cell >= 0; cell--) {
    const beside = (cell + 1) % width ? steps[cell + 1]! + 1 : 9999
    steps[cell] = Math.min(steps[cell]!, steps[cell + width]! + 1, beside)
  }
  return steps
}

/** The cells within an outline that is given in pixels. */
function cellsIn(outline: Polygon, width: number, height: number): number[] {
  const [xs, ys] = [outline.map(([x]) => x >> 1), outline.map(([, y]) => y >> 1)]
  const cells: number[] = []
  for (let y = Math.max(0, Math.min(...ys)); y <= Math.min(height - 1, Math.max(...ys)); y++) {
    for (let x = Math.max(0, Math.min(...xs)); x <= Math.min(width - 1, Math.max(...xs)); x++)
      if (depthIn(outline, [2 * x + 1, 2 * y + 1]) > 0) cells.push(y * width + x)
  }
  return cells
}

/** Regions start well away from any edge, and grow back only as far as their corners. */
export function findSurfaces(image: ColourImage, tray?: Polygon): Surfaces {
  const [width, height] = [image.width >> 1, image.height >> 1]
  const colours = [0, 1, 2].map((channel) => withoutInk(image, channel))
  const edges = findEdges(colours, width)
  const underTray = tray ? cellsIn(tray, width, height) : []
  for (const cell of underTray) edges[cell] = 1
  const distances = distancesFrom(edges, width)
  const regions = findBlobs(distances, width, NECK)
  const labels = new Int16Array(edges.length).fill(-1)
  for (const cell of underTray) labels[cell] = UNDER_TRAY
  regions.forEach((cells, label) => cells.forEach((cell) => (labels[cell] = label)))
  let front = regions.flatMap((cells) => cells.filter((cell) => distances[cell] === NECK + 1))
  for (let step = 0; step < 2 * NECK; step++) {
    const reached: number[] = []
    const claim = (cell: number, label: number) => {
      if (labels[cell] !== -1 || edges[cell]) return
      labels[cell] = label
      regions[label]!.push(cell)
      reached.push(cell)
    }
    for (const cell of front) {
      const label = labels[cell]!
      if (cell % width) claim(cell - 1, label)
      if ((cell + 1) % width) claim(cell + 1, label)
      if (cell >= width) claim(cell - width, label)
      if (cell + width < labels.length) claim(cell + width, label)
    }
    front = reached
  }
  const isMarked = (cell: number) => {
    const green = image.data[8 * (Math.floor(cell / width) * image.width + (cell % width)) + 1]!
    return colours[1]![cell]! - logarithms[green]! > MARK
  }
  return { width, height, colours, labels, regions, isMarked }
}
