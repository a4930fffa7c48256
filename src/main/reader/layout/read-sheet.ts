import type { PlacedReading } from '../../../shared/reading.ts'
import { toGrey } from '../detect/grey.ts'
import { findPage } from '../detect/page.ts'
import { boxOf, type Patch } from '../detect/patch.ts'
import { inReadingOrder } from '../detect/rows.ts'
import { hasWriting } from '../detect/survey.ts'
import { toPhoto, type Point } from '../detect/view.ts'
import type { ColourImage } from '../image/image.ts'
import type { SheetReading, SheetRequest } from '../reader.ts'
import { CLEAR_WRITING, siftRow, toEntry } from './entry.ts'
import { takeHeading } from './heading.ts'
import type { Found } from './patch-reader.ts'
import { findSeams } from './seams.ts'
import { splitRow } from './split-row.ts'
import { openTools } from './tools.ts'
import { surveyAsItIs, surveyUpright, type QuarterTurns, type Upright } from './upright.ts'

export interface SheetOptions extends Omit<SheetRequest, 'image'> {
  /** The image is known to be the right way up. */
  upright?: boolean
}

export interface SheetFindings {
  entries: PlacedReading[]
  heading?: SheetReading['heading']
  /** Clockwise turns that put the image upright. The boxes lie in the image after them. */
  quarterTurns: QuarterTurns
  warnings: string[]
}

/** The share of the work that is done once the writing has been found. */
const FOUND = 0.3

function makePageTest(image: ColourImage, { survey, quarterTurns }: Upright): (patch: Patch) => boolean {
  const placeOf = (patch: Patch): Point => {
    const [x, y] = toPhoto(survey.view, patch.centre)
    const { width, height } = image
    const unturned: Point[] = [
      [x, y],
      [y, height - x],
      [width - x, height - y],
      [width - y, x],
    ]
    return unturned[quarterTurns]!
  }
  const isOnPage = findPage(
    image,
    survey.patches.filter((patch) => patch.writing > CLEAR_WRITING).map(placeOf),
  )
  return (patch) => isOnPage(placeOf(patch))
}

/** Every entry in a photo of a sheet, in reading order. */
export async function readSheet(
  image: ColourImage,
  { task, names, reader, upright }: SheetOptions,
  onProgress?: (share: number) => void,
): Promise<SheetFindings> {
  const tools = await openTools(task, reader)
  const sheet = await (upright ? surveyAsItIs : surveyUpright)(toGrey(image), tools)
  const { survey, read, quarterTurns } = sheet
  const { body } = survey
  onProgress?.(FOUND)
  if (!hasWriting(survey)) return { entries: [], quarterTurns, warnings: tools.warnings }

  const isOnPage = makePageTest(image, sheet)
  const patches = survey.patches.filter((patch) => patch.writing > CLEAR_WRITING || isOnPage(patch))
  const rows = findSeams(patches, body, task.kind)
  const found: Found[] = []
  for (const [index, row] of rows.entries()) {
    found.push(...siftRow(await splitRow(row, task.kind, read), body))
    onProgress?.(FOUND + ((1 - FOUND) * (index + 1)) / rows.length)
  }

  const { rest, heading } = await takeHeading(
    found.filter(({ patch }) => isOnPage(patch)),
    { task, names, body, read },
  )
  // Writing beside the page may be another player's, or the second half of this list.
  const beside = found
    .filter(({ patch, recognition }) => !isOnPage(patch) && /\w.*\w.*\w/.test(recognition.free.text))
    .map((one) => ({ ...one, doubted: true }))
  const entries = new Map<Patch, PlacedReading>()
  for (const one of [...rest, ...beside]) entries.set(one.patch, await toEntry(one, survey))
  return {
    entries: inReadingOrder([...entries.keys()], body).map((patch) => entries.get(patch)!),
    ...(heading && {
      heading: {
        name: heading.name,
        sure: heading.sure,
        box: boxOf(heading.patch, survey.view, survey.photo),
      },
    }),
    quarterTurns,
    warnings: tools.warnings,
  }
}
