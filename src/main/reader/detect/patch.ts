import type { Box } from '../../../shared/reading.ts'
import { clamp, quantile, sum } from '../../../shared/numbers.ts'
import { rotate, toPhoto, type Point, type Viewport } from './view.ts'

/** Some ink, as cells of a map. Lengths are in cells, and `left` to `bottom` are along and across its own line. */
export interface Patch extends Nature {
  cells: number[]
  /** The width of the map. */
  stride: number
  left: number
  right: number
  top: number
  bottom: number
  middle: number
  /** The height of the band that holds most of the ink: about that of an x, or of a capital. */
  body: number
  centre: Point
  /** How far it reaches, to the left and to the right, beyond the ink in its body's band. */
  tails: [number, number]
}

export interface Nature {
  /** Of its line on the map. */
  angle: number
  /** The chances that it is writing at all, that it is crossed out, that it is a list mark, and that it is print. */
  writing: number
  struck: number
  mark: number
  printed: number
  /** The share of the paper's light that its strokes take away. */
  contrast: number
}

/** Of ink that the map has no band for. */
export const unknownNature = (angle: number): Nature => ({
  angle,
  writing: 0,
  struck: 0,
  mark: 0,
  printed: 0.5,
  contrast: 0,
})

export const widthOf = (patch: Patch): number => patch.right - patch.left
export const heightOf = (patch: Patch): number => patch.bottom - patch.top

/** Where each cell's centre lies along and across a line at this angle. */
export function project(cells: number[], stride: number, angle: number): [Float32Array, Float32Array] {
  const [cos, sin] = rotate([1, 0], angle)
  const [along, across] = [new Float32Array(cells.length), new Float32Array(cells.length)]
  cells.forEach((cell, index) => {
    const x = (cell % stride) + 0.5
    const y = Math.floor(cell / stride) + 0.5
    along[index] = x * cos + y * sin
    across[index] = y * cos - x * sin
  })
  return [along, across]
}

function range(values: Float32Array): [number, number] {
  let [low, high] = [Infinity, -Infinity]
  for (const value of values) {
    if (value < low) low = value
    if (value > high) high = value
  }
  return [low - 0.5, high + 0.5]
}

export function makePatch(
  cells: number[],
  stride: number,
  { angle, writing, struck, mark, printed, contrast }: Nature,
): Patch {
  const [along, across] = project(cells, stride, angle)
  const [[left, right], [top, bottom]] = [range(along), range(across)]
  const middle = quantile(across, 0.5)
  const body = Math.max(1, 1.2 * (quantile(across, 0.85) - quantile(across, 0.15)))
  const centre = rotate([(left + right) / 2, middle], angle)
  const [start, end] = range(along.filter((_, at) => Math.abs(across[at]! - middle) <= body / 2))
  const tails: Point = [start - left, right - end]
  return {
    cells,
    stride,
    angle,
    writing,
    struck,
    mark,
    printed,
    contrast,
    left,
    right,
    top,
    bottom,
    middle,
    body,
    centre,
    tails,
  }
}

export function joinPatches(patches: Patch[]): Patch {
  if (patches.length === 1) return patches[0]!
  const cells = patches.flatMap((patch) => patch.cells)
  const mean = (key: keyof Nature) =>
    sum(patches.map((patch) => patch[key] * patch.cells.length)) / cells.length
  const nature = {
    angle: mean('angle'),
    writing: mean('writing'),
    struck: mean('struck'),
    mark: mean('mark'),
    printed: mean('printed'),
    contrast: mean('contrast'),
  }
  return makePatch(cells, patches[0]!.stride, nature)
}

/** Cuts at places along its line, given from left to right. Leaves out parts with no ink. */
export function cutPatch(patch: Patch, places: number[]): Patch[] {
  if (!places.length) return [patch]
  const [along] = project(patch.cells, patch.stride, patch.angle)
  return [...places, Infinity]
    .map((end, part) =>
      patch.cells.filter((_, at) => along[at]! < end && along[at]! >= (places[part - 1] ?? -Infinity)),
    )
    .filter((cells) => cells.length)
    .map((cells) => makePatch(cells, patch.stride, patch))
}

/** The stretches of its line that hold no ink, but for tails. */
export function findGaps(patch: Patch): { at: number; width: number }[] {
  const [all, across] = project(patch.cells, patch.stride, patch.angle)
  const along = all.filter((_, at) => Math.abs(across[at]! - patch.middle) <= 0.75 * patch.body).sort()
  const gaps = []
  for (let index = 1; index < along.length; index++) {
    const width = along[index]! - along[index - 1]! - 1
    if (width > 0.5) gaps.push({ at: along[index]! - (width + 1) / 2, width })
  }
  return gaps
}

/** Where `other` lies as seen from `patch`: the space after it, and how far its middle is lower. */
export function offset(patch: Patch, other: Patch): { gap: number; drop: number } {
  const apart: Point = [other.centre[0] - patch.centre[0], other.centre[1] - patch.centre[1]]
  const [along, drop] = rotate(apart, -(patch.angle + other.angle) / 2)
  return { gap: along - (widthOf(patch) + widthOf(other)) / 2, drop }
}

/** How much further along the line `other` starts. */
export const indent = (patch: Patch, other: Patch): number => offset(patch, other).gap + widthOf(patch)

/** Its box in the photo, with a little room round the ink. */
export function boxOf(patch: Patch, view: Viewport, photo: { width: number; height: number }): Box {
  const [xs, ys] = project(patch.cells, patch.stride, -view.angle).map(range) as [Point, Point]
  const room = 0.12 * patch.body
  const unturned = { ...view, angle: 0 }
  const [left, top] = toPhoto(unturned, [xs[0] - room, ys[0] - room])
  const [right, bottom] = toPhoto(unturned, [xs[1] + room, ys[1] + room])
  const [x, y] = [clamp(Math.floor(left), 0, photo.width - 1), clamp(Math.floor(top), 0, photo.height - 1)]
  return [
    x,
    y,
    clamp(Math.ceil(right) - x, 1, photo.width - x),
    clamp(Math.ceil(bottom) - y, 1, photo.height - y),
  ]
}
