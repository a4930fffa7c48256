import type { PlacedReading } from '../../../shared/reading.ts'
import { message } from '../../../shared/messages/message.ts'
import { toGrey } from '../detect/grey.ts'
import { sum } from '../../../shared/numbers.ts'
import { findPage } from '../detect/page.ts'
import { boxOf, type Patch } from '../detect/patch.ts'
import { inReadingOrder } from '../detect/rows.ts'
import { glance } from '../detect/scale.ts'
import { CLEAR_WRITING, hasWriting, type Survey } from '../detect/survey.ts'
import { toPhoto, unturn } from '../detect/view.ts'
import type { ColourImage } from '../image/image.ts'
import type { SheetReading, SheetRequest, Task } from '../reader.ts'
import { checkIsList } from './answers.ts'
import { siftRow, toEntry } from './entry.ts'
import { findOtherNames, takeHeading } from './heading.ts'
import type { Found } from './patch-reader.ts'
import { setPrintAside } from './print.ts'
import { findSeams, type InkRow } from './seams.ts'
import { MOST_RIVALS, splitRow } from './split-row.ts'
import { openTools } from './tools.ts'
import { surveyAsItIs, surveyUpright, type Upright } from './upright.ts'

/** Keeps some of a sheet's ink from being read, such as what was there a round ago. */
export interface InkFilter {
  /** The patches to read, once the sheet is upright. */
  select(survey: Survey): Patch[]
  /** What is left of the pieces that were read, before the heading is looked for. */
  sift(found: Found[]): Found[]
}

export interface SheetOptions extends Omit<SheetRequest, 'image'> {
  /** The image is known to be the right way up. */
  upright?: boolean
  filter?: InkFilter
}

/** The boxes lie in the image after its turns. */
export type SheetFindings = Omit<SheetReading, 'turned'>

/** The share of the work that is done once the writing has been found. */
const FOUND = 0.3
/** Other ways to split the rows, beyond which a cluttered sheet is not read any better. */
const RIVALS_A_SHEET = 400
/** In pixels: below this, letters run into blots. */
const SMALLEST_BODY = 9

function makePageTest(image: ColourImage, { survey, quarterTurns }: Upright): (patch: Patch) => boolean {
  const placeOf = (patch: Patch) => unturn(toPhoto(survey.view, patch.centre), image, quarterTurns)
  const isOnPage = findPage(
    image,
    survey.patches.filter((patch) => patch.writing > CLEAR_WRITING).map(placeOf),
  )
  return (patch) => isOnPage(placeOf(patch))
}

async function readRows(
  rows: InkRow[],
  task: Task,
  { survey, read }: Upright,
  onProgress?: (share: number) => void,
) {
  const parts = sum(rows.map((row) => row.parts.length))
  const found: Found[] = []
  for (const [index, row] of rows.entries()) {
    const rivals = Math.min(MOST_RIVALS, Math.ceil((RIVALS_A_SHEET * row.parts.length) / parts))
    found.push(...siftRow(await splitRow(row, task.kind, read, rivals), survey.body))
    onProgress?.(FOUND + ((1 - FOUND) * (index + 1)) / rows.length)
  }
  return found
}

/** Every entry in a photo of a sheet, in reading order. */
export async function readSheet(
  image: ColourImage,
  { task, names, owner, reader, secondModel, upright, filter }: SheetOptions,
  onProgress?: (share: number) => void,
): Promise<SheetFindings> {
  const tools = await openTools(task, reader, secondModel)
  const grey = toGrey(image)
  const first = await glance(grey, tools.detector)
  if (!filter) await checkIsList(first, task, tools.readCrop)
  const sheet = await (upright ? surveyAsItIs : surveyUpright)(grey, tools, first, task.kind)
  const { survey, read, quarterTurns } = sheet
  const { body } = survey
  onProgress?.(FOUND)
  if (!hasWriting(survey)) return { entries: [], quarterTurns, warnings: tools.warnings }

  const chosen = filter?.select(survey) ?? survey.patches
  if (filter || survey !== first) await checkIsList({ ...survey, patches: chosen }, task, tools.readCrop)

  const isOnPage = makePageTest(image, sheet)
  const patches = chosen.filter((patch) => patch.writing > CLEAR_WRITING || isOnPage(patch))
  const found = await readRows(findSeams(patches, body, task.kind), task, sheet, onProgress)
  const { written, print } = setPrintAside(filter?.sift(found) ?? found, task, body)

  const onPage = (some: Found[]) => some.filter(({ patch }) => isOnPage(patch))
  const naming = { task, names, owner, body, read }
  const { rest, heading = (await takeHeading(onPage(print), naming)).heading } = await takeHeading(
    onPage(written),
    naming,
  )
  // Writing beside the page may be another player's, or the second half of this list.
  const beside = written
    .filter(({ patch, recognition }) => !isOnPage(patch) && /\w.*\w.*\w/.test(recognition.free.text))
    .map((one) => ({ ...one, doubted: true }))
  const others = await findOtherNames(rest, { task, names, survey, readCrop: tools.readCrop })
  const named = new Set([heading?.name ?? owner ?? [], others].flat())
  const mixed = named.size > 1
  const warnings = [...tools.warnings]
  if (mixed) warnings.push(message('reader.mixedSheets', { names: [...named] }))
  if (print.length > 0) warnings.push(message('reader.printSetAside', { count: print.length }))
  if (body / survey.view.scale < SMALLEST_BODY) warnings.push(message('reader.tooSmall'))

  const entries = new Map<Patch, PlacedReading>()
  for (const one of [...rest, ...beside]) entries.set(one.patch, await toEntry(one, survey))
  for (const { patch, recognition } of print) {
    const box = boxOf(patch, survey.view, survey.photo)
    entries.set(patch, { ...recognition.reading, box, sure: true, crossedOut: true, printed: true })
  }
  return {
    entries: inReadingOrder([...entries.keys()], body).map((patch) => entries.get(patch)!),
    ...(heading && {
      heading: {
        name: heading.name,
        sure: heading.sure && !mixed,
        box: boxOf(heading.patch, survey.view, survey.photo),
      },
    }),
    ...(mixed && { mixed }),
    quarterTurns,
    warnings,
  }
}
