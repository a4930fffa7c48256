import { sum } from '../../../shared/numbers.ts'
import { rotate, type Point } from '../detect/view.ts'

/** Convex, with its corners clockwise on the screen. */
export type Polygon = Point[]

const cross = (a: Point, b: Point, c: Point) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

const sidesOf = (polygon: Polygon) =>
  polygon.map((corner, at): [Point, Point] => [corner, polygon[(at + 1) % polygon.length]!])

/** By Andrew's monotone chain. */
export function convexHull(points: Point[]): Polygon {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])
  return [sorted, sorted.toReversed()].flatMap((run) => {
    const chain: Point[] = []
    for (const point of run) {
      while (chain.length > 1 && cross(chain.at(-2)!, chain.at(-1)!, point) <= 0) chain.pop()
      chain.push(point)
    }
    return chain.slice(0, -1)
  })
}

export const areaOf = (polygon: Polygon): number =>
  sum(sidesOf(polygon).map(([a, b]) => cross([0, 0], a, b))) / 2

/** How far inside a point lies. Negative outside. */
export const depthIn = (polygon: Polygon, point: Point): number =>
  Math.min(...sidesOf(polygon).map(([a, b]) => cross(a, b, point) / Math.hypot(b[0] - a[0], b[1] - a[1])))

/** The four corners that are left when those that add least are dropped. */
export function quadrilateralIn(polygon: Polygon): Polygon {
  const corners = [...polygon]
  while (corners.length > 4) {
    const gains = corners.map((corner, at) =>
      cross(corners.at(at - 1)!, corner, corners[(at + 1) % corners.length]!),
    )
    corners.splice(gains.indexOf(Math.min(...gains)), 1)
  }
  return corners
}

export interface Rectangle {
  centre: Point
  /** Of its short sides: radians, clockwise, within a quarter turn either way. */
  angle: number
  width: number
  /** Never less than the width. */
  height: number
}

function rectangleAt(polygon: Polygon, angle: number): Rectangle {
  const level = polygon.map((corner) => rotate(corner, -angle))
  const [xs, ys] = [level.map(([x]) => x), level.map(([, y]) => y)]
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)]
  const centre = rotate([(left + right) / 2, (top + bottom) / 2], angle)
  return { centre, angle, width: right - left, height: bottom - top }
}

/** The smallest one, which always lies along a side. */
export function rectangleRound(polygon: Polygon): Rectangle {
  const best = sidesOf(polygon)
    .map(([a, b]) => rectangleAt(polygon, Math.atan2(b[1] - a[1], b[0] - a[0])))
    .reduce((least, other) => (other.width * other.height < least.width * least.height ? other : least))
  const angle = best.angle + (best.width > best.height ? Math.PI / 2 : 0)
  return rectangleAt(polygon, angle - Math.PI * Math.round(angle / Math.PI))
}
