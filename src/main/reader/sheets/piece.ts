import { clamp, median, sum } from '../../../shared/numbers.ts'
import { rotate, type Point } from '../detect/view.ts'
import { colourDistance } from './outlines.ts'
import {
  areaOf,
  convexHull,
  quadrilateralIn,
  rectangleRound,
  type Polygon,
  type Rectangle,
} from './polygon.ts'
import type { Surfaces } from './surfaces.ts'

/** Some regions that may be one sheet of paper. Lengths are in cells. */
export interface PaperPiece {
  labels: number[]
  area: number
  hull: Polygon
  rectangle: Rectangle
  /** 1 for a four-sided figure with no bite out of it. */
  squareness: number
  /** The share of its outline that is the photo's own edge. */
  offPhoto: number
}

/** Widens each row's ends to take in the cells, and counts those on the photo's border. */
function spanRows(cells: number[], width: number, lefts: Int32Array, rights: Int32Array): number {
  let onBorder = 0
  for (let index = 0; index < cells.length; index++) {
    const y = (cells[index]! / width) | 0
    const x = cells[index]! - y * width
    if (x < lefts[y]!) lefts[y] = x
    if (x >= rights[y]!) rights[y] = x + 1
    if (x === 0 || x === width - 1 || y === 0 || y === lefts.length - 1) onBorder++
  }
  return onBorder
}

export function makePiece({ width, height, regions }: Surfaces, labels: number[]): PaperPiece {
  const [lefts, rights] = [new Int32Array(height).fill(width), new Int32Array(height)]
  const area = sum(labels.map((label) => regions[label]!.length))
  const onBorder = sum(labels.map((label) => spanRows(regions[label]!, width, lefts, rights)))
  const ends: Point[] = []
  for (const xs of [lefts, rights])
    for (let y = 0; y < height; y++) {
      if (rights[y] && xs[y] !== xs[y - 1]) ends.push([xs[y]!, y])
      if (rights[y] && xs[y] !== xs[y + 1]) ends.push([xs[y]!, y + 1])
    }
  const hull = convexHull(ends)
  const rectangle = rectangleRound(hull)
  const squareness = Math.min(area, areaOf(quadrilateralIn(hull))) / areaOf(hull)
  const offPhoto = onBorder / (2 * (rectangle.width + rectangle.height))
  return { labels, area, hull, rectangle, squareness, offPhoto }
}

/** The cell at a point, or nothing beyond the photo. */
export const cellAt = ({ width, height }: Surfaces, [x, y]: Point): number | undefined =>
  x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : undefined

function cellsAlong(surfaces: Surfaces, start: Point, angle: number, length: number): number[] {
  const [cos, sin] = rotate([1, 0], angle)
  const cells = Array.from({ length }, (_, far) =>
    cellAt(surfaces, [start[0] + far * cos, start[1] + far * sin]),
  )
  return cells.filter((cell) => cell !== undefined)
}

/** In cells: clear of the blur of an edge. */
const BEYOND_EDGE = 3
const SAME_COLOUR = 0.1
const RAYS = 48

/** Pairs of cells just inside and just outside a piece, all round it, but where the outside is written paper. */
function brinkOf(
  surfaces: Surfaces,
  piece: PaperPiece,
  written: Set<number>,
): { paper: number; table: number }[] {
  const { centre, height } = piece.rectangle
  return Array.from({ length: RAYS }).flatMap((_, ray) => {
    const cells = cellsAlong(surfaces, centre, (2 * Math.PI * ray) / RAYS, height)
    const last = cells.findLastIndex((cell) => piece.labels.includes(surfaces.labels[cell]!))
    const [paper, table] = [cells[last - 1], cells[last + BEYOND_EDGE + 1]]
    return paper === undefined || table === undefined || written.has(surfaces.labels[table]!)
      ? []
      : { paper, table }
  })
}

/** A box that is printed or drawn on a sheet has the same paper outside it. */
export const standsOut = (surfaces: Surfaces, piece: PaperPiece, written: Set<number>): boolean =>
  median(
    brinkOf(surfaces, piece, written).map(({ paper, table }) =>
      colourDistance(surfaces.colours, paper, table),
    ),
  ) > 0.025

/**
 * Whether two pieces face each other with no table between them. What parts them is then a shadow, a fold,
 * a notebook's gutter or a ruled line; or one lies on the other.
 */
export function adjoin(
  surfaces: Surfaces,
  one: PaperPiece,
  other: PaperPiece,
  written: Set<number>,
): boolean {
  const { labels } = surfaces
  const [from, to] = [one.rectangle.centre, other.rectangle.centre]
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0])
  const reach = Math.max(one.rectangle.height, other.rectangle.height)
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) + reach
  const gaps: number[][] = []
  for (let aside = -reach / 2; aside < reach / 2; aside += 3) {
    const [right, down] = rotate([-reach / 2, aside], angle)
    const cells = cellsAlong(surfaces, [from[0] + right, from[1] + down], angle, length)
    const start = cells.findLastIndex((cell) => one.labels.includes(labels[cell]!))
    const end = cells.findIndex((cell, at) => at > start && other.labels.includes(labels[cell]!))
    const between = cells.slice(start + 1, end)
    if (start >= 0 && end >= 0 && !between.some((cell) => written.has(labels[cell]!)))
      gaps.push(cells.slice(start, end + 1))
  }
  // Pieces that only meet at a corner, or have another between them.
  if (3 * gaps.length < 0.4 * Math.min(one.rectangle.width, other.rectangle.width)) return false

  const gapCells = new Set(gaps.flat())
  const isInGap = (cell: number) =>
    [-1, 0, 1].some((x) => [-1, 0, 1].some((y) => gapCells.has(cell + x + y * surfaces.width)))
  const table = [one, other]
    .flatMap((piece) => brinkOf(surfaces, piece, written))
    .map((brink) => brink.table)
    .filter((cell) => !isInGap(cell))
  const showsTable = (gap: number[]) =>
    gap.length > 4 &&
    [0.15, 0.5, 0.85].some((share) => {
      const spot = gap[clamp(Math.floor(share * gap.length), 2, gap.length - 3)]!
      const isLikeTable = table.some((cell) => colourDistance(surfaces.colours, cell, spot) < SAME_COLOUR)
      return isLikeTable && !isBlend(surfaces, gap[0]!, spot, gap.at(-1)!)
    })
  return gaps.filter(showsTable).length < 0.25 * gaps.length
}

/** Half way across the edge of a shadow, paper may have the very colour of the table. */
const isBlend = ({ colours }: Surfaces, start: number, middle: number, end: number): boolean =>
  colours.every(
    (plane) =>
      Math.abs(plane[middle]! - (plane[start]! + plane[end]!) / 2) <
      Math.abs(plane[start]! - plane[end]!) / 2 + 0.025,
  )
