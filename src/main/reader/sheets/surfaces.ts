import { findBlobs } from '../detect/blobs.ts'
import { logarithms, type Outlines } from './outlines.ts'
import { depthIn, type Polygon } from './polygon.ts'

/** A photo without its ink and ruling, cut along its sharp edges. It has a cell for two pixels each way. */
export interface Surfaces {
  width: number
  height: number
  colours: Outlines['colours']
  /** For each cell, an index into `regions`, or `UNDER_TRAY`, or -1 on an edge and in a strip too narrow for a sheet. */
  labels: Int16Array
  /** The cells of each even stretch: a sheet, its part in a hard shadow, or some bare table. */
  regions: number[][]
  /** Whether a cell had something thin and dark in it, which may be writing. */
  isMarked(cell: number): boolean
}

export const UNDER_TRAY = -2

const MARK = 0.07
/** In cells: sheets that touch for less than twice this come apart, and so does a gap in a faint edge. */
const NECK = 13
const FAR = 9999

/** Carries the distances on along one row, from `first` by steps of `way`, and over from the row before. */
function sweepRow(edges: Uint8Array, steps: Float32Array, width: number, first: number, way: number): void {
  for (let x = 0, cell = first, beside = FAR; x < width; x++, cell += way) {
    const before = cell - way * width
    const across = before >= 0 && before < steps.length ? steps[before]! : FAR
    beside = steps[cell] = edges[cell] ? 0 : Math.min(steps[cell]!, across + 1, beside + 1)
  }
}

/** The steps along rows and columns from each cell to the nearest edge. */
function distancesFrom(edges: Uint8Array, width: number): Float32Array {
  const steps = new Float32Array(edges.length).fill(FAR)
  for (let start = 0; start < steps.length; start += width) sweepRow(edges, steps, width, start, 1)
  for (let end = steps.length - 1; end > 0; end -= width) sweepRow(edges, steps, width, end, -1)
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

/** Labels a region, and gives its outermost cells. */
function label(cells: number[], region: number, distances: Float32Array, labels: Int16Array): number[] {
  const rim: number[] = []
  for (const cell of cells) {
    labels[cell] = region
    if (distances[cell] === NECK + 1) rim.push(cell)
  }
  return rim
}

/** Gives the free neighbours of some cells to their regions. They are the next front. */
function grow(
  front: number[],
  edges: Uint8Array,
  width: number,
  labels: Int16Array,
  regions: number[][],
): number[] {
  const reached: number[] = []
  for (const cell of front) {
    const x = cell % width
    for (const next of [
      x > 0 ? cell - 1 : cell,
      x < width - 1 ? cell + 1 : cell,
      cell - width,
      cell + width,
    ]) {
      if (next < 0 || next >= labels.length || labels[next] !== -1 || edges[next]) continue
      labels[next] = labels[cell]!
      regions[labels[cell]!]!.push(next)
      reached.push(next)
    }
  }
  return reached
}

/** Regions start well away from any edge, and grow back only as far as their corners. */
export function findSurfaces({ image, colours, ...outlines }: Outlines, tray?: Polygon): Surfaces {
  const [width, height] = [image.width >> 1, image.height >> 1]
  const edges = outlines.edges.slice()
  const underTray = tray ? cellsIn(tray, width, height) : []
  for (const cell of underTray) edges[cell] = 1
  const distances = distancesFrom(edges, width)
  const regions = findBlobs(distances, width, NECK)
  const labels = new Int16Array(edges.length).fill(-1)
  for (const cell of underTray) labels[cell] = UNDER_TRAY
  let front = regions.flatMap((cells, region) => label(cells, region, distances, labels))
  for (let step = 0; step < 2 * NECK; step++) front = grow(front, edges, width, labels, regions)
  const isMarked = (cell: number) => {
    const green = image.data[8 * (Math.floor(cell / width) * image.width + (cell % width)) + 1]!
    return colours[1]![cell]! - logarithms[green]! > MARK
  }
  return { width, height, colours, labels, regions, isMarked }
}
