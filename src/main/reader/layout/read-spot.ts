import { suspected, type Box, type PlacedReading } from '../../../shared/reading.ts'
import { toGrey } from '../detect/grey.ts'
import { clamp } from '../../../shared/numbers.ts'
import { boxOf, cutPatch, findGaps, joinPatches, widthOf, type Patch } from '../detect/patch.ts'
import { patchesIn, strokesIn, surveyBox } from '../detect/region.ts'
import type { Survey } from '../detect/survey.ts'
import { rotate, toView, type Point } from '../detect/view.ts'
import type { ColourImage } from '../image/image.ts'
import type { SheetRequest, Spot, Task } from '../reader.ts'
import { makePatchReader, type PatchReader } from './patch-reader.ts'
import { cropRunOn, linesOf } from './run-on.ts'
import { findSeams } from './seams.ts'
import { splitRow } from './split-row.ts'
import { openTools } from './tools.ts'
import { surveyAsItIs } from './upright.ts'

const CUTS_TRIED = 4

/** In cells, from a point of the photo to the nearest edge of a patch. */
function distance(patch: Patch, { view }: Survey, x: number, y: number): number {
  const [along, across] = rotate(toView(view, [x, y]), -patch.angle)
  const outside = Math.hypot(
    along - clamp(along, patch.left, patch.right),
    across - clamp(across, patch.top, patch.bottom),
  )
  // Of two boxes that hold the point, the one whose line runs through it.
  return outside + Math.abs(across - patch.middle) / 100
}

/** The entry under a click, if the map shows one. */
async function findAt(
  survey: Survey,
  read: PatchReader,
  task: Task,
  [x, y]: Point,
): Promise<Patch | undefined> {
  const away = (patch: Patch) => distance(patch, survey, x, y)
  const nearest = (patches: Patch[]) =>
    patches.reduce((best, patch) => (away(patch) < away(best) ? patch : best))
  const rows = findSeams(survey, task.kind)
  const parts = rows.flatMap((row) => row.parts).filter((part) => away(part) < 0.7 * survey.body)
  if (!parts.length) return undefined
  const part = nearest(parts)
  const found = await splitRow(
    rows.find((row) => row.parts.includes(part))!,
    task.kind,
    read,
  )
  return nearest(found.map(({ patch }) => patch))
}

/** Room for one entry round a click. */
function boxRound({ body, view }: Survey, task: Task, [x, y]: Point): Box {
  const size = (body || 8) / view.scale
  const half = size * (task.kind === 'sums' ? 7 : 3.5)
  return [x - half, y - size, 2 * half, 2 * size]
}

/** Two lines if the ink is two lines. Otherwise tries the widest gaps, and keeps the halves that read best. */
async function splitInTwo(ink: Patch[], body: number, read: PatchReader): Promise<Patch[]> {
  const [top, ...lower] = linesOf(ink, body)
  if (lower.length > 0) return [top!, joinPatches(lower)]

  const whole = joinPatches(ink)
  const gaps = findGaps(whole)
    .sort((a, b) => b.width - a.width)
    .slice(0, CUTS_TRIED)
  const throughInk = [0.35, 0.5, 0.65].map((share) => ({
    at: whole.left + share * widthOf(whole),
    width: -whole.body,
  }))
  let best = { halves: [whole, whole], total: -Infinity }
  for (const { at, width } of [...gaps, ...throughInk]) {
    const halves = cutPatch(whole, [at])
    if (halves.length < 2) continue
    let total = (3 * width) / whole.body
    for (const half of halves) total += Math.max(-9, (await read(half)).score)
    if (total > best.total) best = { halves, total }
  }
  return best.halves
}

async function findSpot(survey: Survey, read: PatchReader, task: Task, spot: Spot): Promise<Patch[]> {
  if (spot.kind === 'point') return [(await findAt(survey, read, task, [spot.x, spot.y])) ?? []].flat()
  const patches = patchesIn(survey, spot.box)
  if (!patches.length) return []
  return spot.kind === 'join' ? [joinPatches(patches)] : splitInTwo(patches, survey.body, read)
}

/** A second look at part of an upright photo. Two readings for a split, none for a point on bare paper, or else one. */
export async function readSpot(
  image: ColourImage,
  { task, reader, secondModel }: Pick<SheetRequest, 'task' | 'reader' | 'secondModel'>,
  spot: Spot,
): Promise<PlacedReading[]> {
  const tools = await openTools(task, reader, secondModel)
  let { survey, read } = await surveyAsItIs(toGrey(image), tools)
  let patches = await findSpot(survey, read, task, spot)
  const isUnmapped = patches.length === 0
  if (isUnmapped) {
    // The game master sees writing that the map does not, so all that lies there is read.
    const box = spot.kind === 'point' ? boxRound(survey, task, [spot.x, spot.y]) : spot.box
    const isNew = ([x, y]: Point) => survey.patches.every((patch) => distance(patch, survey, x, y) > 1)
    if (spot.kind === 'point' && !(await strokesIn(survey, box, tools.detector)).some(isNew)) return []
    survey = surveyBox(survey, box)
    read = makePatchReader(survey, tools.readCrop)
    patches = spot.kind === 'split' ? await splitInTwo(survey.patches, survey.body, read) : survey.patches
  }
  const lines =
    spot.kind === 'join' && task.kind === 'sums' ? linesOf(patchesIn(survey, spot.box), survey.body) : []
  if (lines.length > 1) read = () => tools.readCrop(cropRunOn(survey, lines))
  const readings: PlacedReading[] = []
  for (const patch of patches) {
    // This ink was asked for, so it is an entry even if it looks crossed out.
    const { crossedOut, ...reading } = await (await read(patch)).reconsider()
    const placed = { ...reading, box: boxOf(patch, survey.view, image) }
    readings.push(crossedOut || patch.writing === 0 ? suspected(placed) : placed)
  }
  // What the map does not show, and spells nothing, is a stain.
  return readings.filter(({ text }) => text !== '' || !isUnmapped || spot.kind !== 'point')
}
