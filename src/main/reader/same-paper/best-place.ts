import { likenessAt, shapeOf, type Scrap } from './scraps.ts'

/** In samples, from the top left corner of the greys that were searched. */
interface Place {
  x: number
  y: number
  likeness: number
}

/** The best places at half size, round which it is looked at in full. */
const MOST_ROUGH = 4

function halved(greys: ArrayLike<number>, columns: number): Float32Array {
  const width = columns >> 1
  const half = new Float32Array(width * ((greys.length / columns) >> 1))
  for (let at = 0, row = 0; at < half.length; row += 2 * columns) {
    for (let from = row; from < row + 2 * width; from += 2)
      half[at++] = greys[from]! + greys[from + 1]! + greys[from + columns]! + greys[from + columns + 1]!
  }
  return half
}

/** Where a scrap, whose `shape` this is, is most like some greys that reach further on every side. */
export function bestPlace(
  { greys, columns }: Scrap,
  shape: Float32Array,
  around: Float32Array,
  reach: number,
): Place {
  const stride = columns + 2 * reach
  const [width, halfStride] = [columns >> 1, stride >> 1]
  const [halfShape, halfAround] = [shapeOf(halved(greys, columns), width), halved(around, stride)]
  const rough: Place[] = []
  for (let y = 0; y <= reach; y++) {
    for (let x = 0; x <= reach; x++) {
      const likeness = likenessAt(halfShape, width, halfAround, halfStride, y * halfStride + x)
      if (likeness > 0) rough.push({ x: 2 * x, y: 2 * y, likeness })
    }
  }

  let best: Place = { x: reach, y: reach, likeness: 0 }
  const tried = new Set<number>()
  for (const near of rough.sort((a, b) => b.likeness - a.likeness).slice(0, MOST_ROUGH)) {
    for (let y = Math.max(0, near.y - 1); y <= Math.min(2 * reach, near.y + 1); y++) {
      for (let x = Math.max(0, near.x - 1); x <= Math.min(2 * reach, near.x + 1); x++) {
        const start = y * stride + x
        if (tried.has(start)) continue
        tried.add(start)
        const likeness = likenessAt(shape, columns, around, stride, start)
        if (likeness > best.likeness) best = { x, y, likeness }
      }
    }
  }
  return best
}
