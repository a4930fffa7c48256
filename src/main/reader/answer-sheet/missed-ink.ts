import type { Box } from '../../../shared/reading.ts'
import type { ColourImage } from '../image/image.ts'
import type { Area } from '../../answer-sheet/layout.ts'
import type { PlanePoint, Projection } from './projection.ts'

/** In millimetres. */
const step = 0.2
const inset = 2
const least = { width: 4, height: 1.5, strokeLength: 8 }
/** In steps: further than a stroke is wide. */
const strokeReach = 4
const leastContrast = 0.1

export function boxAround(points: PlanePoint[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)]
  const [x, y] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))]
  return [x, y, Math.ceil(Math.max(...xs)) - x, Math.ceil(Math.max(...ys)) - y]
}

/** The usual difference between nearby pixels, which a dim photo makes as large as faint ink. */
function grainOf(row: number[]): number {
  const differences = new Uint8Array(row.slice(strokeReach).map((grey, at) => Math.abs(grey - row[at]!)))
  return differences.sort()[differences.length >> 1] ?? 0
}

/** Where writing lies in an area of the page, outside the boxes already `taken`. */
export function findMissedInk(
  image: ColourImage,
  toPhoto: Projection,
  area: Area,
  taken: Box[],
): Box | undefined {
  const greyAt = ({ x, y }: PlanePoint) =>
    x < 0 || x >= image.width - 1
      ? NaN
      : (image.data[4 * (Math.round(y) * image.width + Math.round(x))] ?? NaN)
  const isTaken = ({ x, y }: PlanePoint) =>
    taken.some(
      ([left, top, width, height]) => x >= left && x <= left + width && y >= top && y <= top + height,
    )

  const strokes: PlanePoint[] = []
  for (let y = area.y + inset; y < area.y + area.height - inset; y += step) {
    const xAt = (index: number) => area.x + inset + index * step
    const row = Array.from({ length: (area.width - 2 * inset) / step }, (_, at) =>
      greyAt(toPhoto({ x: xAt(at), y })),
    )
    const grain = grainOf(row)
    row.forEach((grey, at) => {
      // Paper on both sides tells a stroke from a ruled line and from the edge of a shadow.
      const paper = Math.min(row[at - strokeReach] ?? 0, row[at + strokeReach] ?? 0)
      const isStroke =
        paper - grey > Math.max(paper * leastContrast, 6 * grain) &&
        grey <= row[at - 1]! &&
        grey < row[at + 1]!
      if (isStroke && !isTaken(toPhoto({ x: xAt(at), y }))) strokes.push({ x: xAt(at), y })
    })
  }
  if (strokes.length * step < least.strokeLength) return undefined
  const spread = (values: number[]) => Math.max(...values) - Math.min(...values)
  const isWriting =
    spread(strokes.map(({ x }) => x)) >= least.width && spread(strokes.map(({ y }) => y)) >= least.height
  return isWriting ? boxAround(strokes.map(toPhoto)) : undefined
}
