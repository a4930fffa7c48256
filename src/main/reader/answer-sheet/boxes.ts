import type { Box, PlacedReading } from '../../../shared/reading.ts'
import type { FoundCode } from './find-codes.ts'
import { boxAt, layoutOf } from './layout.ts'
import { placeBy } from './placement.ts'
import type { Point } from './projection.ts'

/** Reads everything in a box of the photo as one entry. */
export type Join = (box: Box) => Promise<PlacedReading | undefined>

export const doubt = (entry: PlacedReading): PlacedReading => ({ ...entry, sure: false })

const middleOf = ({ box: [x, y, width, height] }: PlacedReading): Point => ({
  x: x + width / 2,
  y: y + height / 2,
})

function around(entries: PlacedReading[]): Box {
  const xs = entries.flatMap(({ box }) => [box[0], box[0] + box[2]])
  const ys = entries.flatMap(({ box }) => [box[1], box[1] + box[3]])
  const [x, y] = [Math.min(...xs), Math.min(...ys)]
  return [x, y, Math.max(...xs) - x, Math.max(...ys) - y]
}

/** A box should hold one answer. Pieces are that answer if they read better together; otherwise a person looks. */
async function settle(entries: PlacedReading[], join: Join): Promise<PlacedReading[]> {
  const pieces = entries.filter((entry) => !entry.crossedOut)
  if (pieces.length < 2) return entries
  const mayJoin = pieces.length === entries.length && pieces.some((piece) => !piece.sure)
  const joined = mayJoin ? await join(around(pieces)) : undefined
  return joined?.sure ? [joined] : entries.map((entry) => (entry.crossedOut ? entry : doubt(entry)))
}

/** Three codes or more place every box. What lies in no box is kept, for a person to look at. */
export async function sortIntoBoxes(
  entries: PlacedReading[],
  codes: [FoundCode, ...FoundCode[]],
  join: Join,
) {
  const layout = layoutOf(codes[0].family, codes[0].paper)
  const { toPage } = placeBy(codes)
  const byBox = Map.groupBy(entries, (entry) => boxAt(layout, toPage(middleOf(entry))))
  const inside: PlacedReading[] = []
  for (let box = 0; box < layout.columns * layout.rows; box++)
    inside.push(...(await settle(byBox.get(box) ?? [], join)))
  return { inside, outside: (byBox.get(undefined) ?? []).map(doubt) }
}

/** With fewer codes, print may be left in the photo: only what lies below a top code is surely not the heading. */
export function doubtHeading(entries: PlacedReading[], codes: FoundCode[]): PlacedReading[] {
  const topCodes = codes.filter(({ corner }) => corner.startsWith('top'))
  if (!topCodes[0]) return entries.map(doubt)
  const { grid } = layoutOf(topCodes[0].family, topCodes[0].paper)
  const { toPage } = placeBy(topCodes.slice(0, 1))
  return entries.map((entry) => (toPage(middleOf(entry)).y > grid.y ? entry : doubt(entry)))
}
