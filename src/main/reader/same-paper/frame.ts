import { sum } from '../../../shared/numbers.ts'
import type { Box } from '../../../shared/reading.ts'
import type { Point } from '../detect/view.ts'

/** A grid of samples laid on a photo, which may be turned, stretched and slanted. */
export interface Frame {
  centre: Point
  /** The steps from one sample to the next, in the photo's pixels. */
  along: Point
  down: Point
  columns: number
  rows: number
}

/** Carries points from one photo of a page to another. */
export type Carry = (point: Point) => Point

export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]]

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1])

/** The point that lies so many samples from the centre. */
export const pointIn = ({ centre, along, down }: Frame, x: number, y: number): Point => [
  centre[0] + x * along[0] + y * down[0],
  centre[1] + x * along[1] + y * down[1],
]

/** How many samples a point lies from the centre. */
export function placeIn({ centre, along, down }: Frame, point: Point): Point {
  const [x, y] = minus(point, centre)
  const area = along[0] * down[1] - along[1] * down[0]
  return [(x * down[1] - y * down[0]) / area, (y * along[0] - x * along[1]) / area]
}

export function covers(frame: Frame, point: Point): boolean {
  const [x, y] = placeIn(frame, point)
  return Math.abs(x) <= frame.columns / 2 && Math.abs(y) <= frame.rows / 2
}

export const cornersOf = (frame: Frame): Point[] =>
  [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((y) => pointIn(frame, x * frame.columns, y * frame.rows)))

export function boxRound(frames: Frame[]): Box {
  const corners = frames.flatMap(cornersOf)
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)]
  const [left, top] = [Math.max(0, Math.min(...xs)), Math.max(0, Math.min(...ys))]
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top].map(Math.round) as Box
}

export function carried(frame: Frame, carry: Carry): Frame {
  const centre = carry(frame.centre)
  const [along, down] = [pointIn(frame, 1, 0), pointIn(frame, 0, 1)].map((next) => minus(carry(next), centre))
  return { centre, along: along!, down: down!, columns: frame.columns, rows: frame.rows }
}

/** The affine map that best carries each pair's first frame to its second. */
export function fitCarry(pairs: { from: Frame; to: Frame; weight: number }[]): Carry {
  const points = pairs.flatMap(({ from, to, weight }) => {
    const ends = cornersOf(to)
    return cornersOf(from).map((start, at) => ({ values: [...start, ...ends[at]!], weight }))
  })
  const total = sum(points.map(({ weight }) => weight))
  const means = [0, 1, 2, 3].map((i) => sum(points.map(({ values, weight }) => weight * values[i]!)) / total)
  const spread = (i: number, j: number) =>
    sum(points.map(({ values, weight }) => weight * (values[i]! - means[i]!) * (values[j]! - means[j]!)))
  const [xx, xy, yy] = [spread(0, 0), spread(0, 1), spread(1, 1)]
  const axes = [2, 3].map((axis) => {
    const [withX, withY] = [spread(0, axis), spread(1, axis)]
    const [a, b] = [withX * yy - withY * xy, withY * xx - withX * xy]
    return ([x, y]: Point) => means[axis]! + (a * (x - means[0]!) + b * (y - means[1]!)) / (xx * yy - xy * xy)
  })
  return (point) => [axes[0]!(point), axes[1]!(point)]
}
