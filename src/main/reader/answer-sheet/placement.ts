import type { FoundCode } from './find-codes.ts'
import { codeModules, layoutOf } from '../../answer-sheet/layout.ts'
import { fitProjection, type PlanePoint, type Projection } from './projection.ts'

/** How a page, in millimetres, lies in a photo. It is exact between the codes it was made from, and drifts beyond. */
export interface Placement {
  toPhoto: Projection
  toPage: Projection
}

function landmarks({ corner, squares, ...format }: FoundCode): [PlanePoint, PlanePoint][] {
  const { x, y, width } = layoutOf(format).codes[corner]
  const near = (3.5 * width) / codeModules
  const far = width - near
  const [topLeft, topRight, bottomLeft] = squares
  return [
    [{ x: x + near, y: y + near }, topLeft],
    [{ x: x + far, y: y + near }, topRight],
    [{ x: x + near, y: y + far }, bottomLeft],
  ]
}

/** Completes a parallelogram. */
const fourth = (a: PlanePoint, b: PlanePoint, c: PlanePoint): PlanePoint => ({
  x: b.x + c.x - a.x,
  y: b.y + c.y - a.y,
})

export function placeBy(codes: FoundCode[]): Placement {
  const pairs = codes.flatMap(landmarks)
  const [a, b, c, more] = pairs
  if (a && b && c && !more) pairs.push([fourth(a[0], b[0], c[0]), fourth(a[1], b[1], c[1])])
  return { toPhoto: fitProjection(pairs), toPage: fitProjection(pairs.map(([page, photo]) => [photo, page])) }
}
