import { suspected, type Box, type PlacedReading } from '../../../shared/reading.ts'
import type { ColourImage } from '../image/image.ts'
import type { FoundCode } from './find-codes.ts'
import { areaOfBox, boxAt, layoutOf } from '../../answer-sheet/layout.ts'
import { boxAround, findMissedInk } from './missed-ink.ts'
import { placeBy } from './placement.ts'
import type { PlanePoint } from './projection.ts'

/** Reads everything in a box of the photo as one entry. */
export type Join = (box: Box) => Promise<PlacedReading | undefined>

const unread = { text: '', alternatives: [], confidence: 0, sure: false }

export const middleOf = ({ box: [x, y, width, height] }: PlacedReading): PlanePoint => ({
  x: x + width / 2,
  y: y + height / 2,
})

const around = (entries: PlacedReading[]): Box =>
  boxAround(
    entries.flatMap(({ box: [x, y, width, height] }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]),
  )

/** A box should hold one answer. Pieces are that answer if they read better together; otherwise a person looks. */
async function settle(entries: PlacedReading[], join: Join): Promise<PlacedReading[]> {
  const pieces = entries.filter((entry) => !entry.crossedOut)
  if (pieces.length < 2) return entries
  const mayJoin = pieces.length === entries.length && pieces.some((piece) => !piece.sure)
  const joined = mayJoin ? await join(around(pieces)) : undefined
  return joined?.sure ? [joined] : entries.map((entry) => (entry.crossedOut ? entry : suspected(entry)))
}

/** Three codes or more place every box. A box with ink in it always gives an entry, and what lies in no box is kept. */
export async function sortIntoBoxes(
  image: ColourImage,
  entries: PlacedReading[],
  codes: [FoundCode, ...FoundCode[]],
  join: Join,
) {
  const layout = layoutOf(codes[0])
  const { toPage, toPhoto } = placeBy(codes)
  const byBox = Map.groupBy(entries, (entry) => boxAt(layout, toPage(middleOf(entry))))
  const taken = entries.map(({ box }) => box)
  const inside: PlacedReading[] = []
  for (let box = 0; box < layout.columns * layout.rows; box++) {
    const found = byBox.get(box)
    if (found) inside.push(...(await settle(found, join)))
    const missed = !found && findMissedInk(image, toPhoto, areaOfBox(layout, box), taken)
    if (missed) inside.push(suspected((await join(missed)) ?? { ...unread, box: missed }))
  }
  return { inside, outside: (byBox.get(undefined) ?? []).map(suspected) }
}

/** With fewer codes, print may be left in the photo: only what lies below a top code is surely not the heading. */
export function doubtHeading(entries: PlacedReading[], codes: FoundCode[]): PlacedReading[] {
  const topCodes = codes.filter(({ corner }) => corner.startsWith('top'))
  if (!topCodes[0]) return entries.map(suspected)
  const { grid } = layoutOf(topCodes[0])
  const { toPage } = placeBy(topCodes.slice(0, 1))
  return entries.map((entry) => (toPage(middleOf(entry)).y > grid.y ? entry : suspected(entry)))
}
