import type { PlacedReading } from '../../../shared/reading.ts'
import { toGrey } from '../detect/grey.ts'
import { findPage } from '../detect/page.ts'
import { boxOf, type Patch } from '../detect/patch.ts'
import { inReadingOrder } from '../detect/rows.ts'
import { hasWriting } from '../detect/survey.ts'
import { toPhoto, unturn } from '../detect/view.ts'
import type { ColourImage } from '../image/image.ts'
import type { SheetReading, SheetRequest } from '../reader.ts'
import { listOf } from '../../../shared/wording.ts'
import { CLEAR_WRITING, siftRow, toEntry } from './entry.ts'
import { findOtherNames, takeHeading } from './heading.ts'
import type { Found } from './patch-reader.ts'
import { findSeams } from './seams.ts'
import { splitRow } from './split-row.ts'
import { openTools } from './tools.ts'
import { surveyAsItIs, surveyUpright, type Upright } from './upright.ts'

export interface SheetOptions extends Omit<SheetRequest, 'image'> {
  /** The image is known to be the right way up. */
  upright?: boolean
}

/** The boxes lie in the image after its turns. */
export type SheetFindings = Omit<SheetReading, 'turned'>

/** The share of the work that is done once the writing has been found. */
const FOUND = 0.3
/** In pixels: below this, letters run into blots. */
const SMALLEST_BODY = 9

const notices = {
  mixed: (names: string[]) =>
    `This seems to be the sheets of ${listOf(names)}, touching or overlapping. Lay them a finger apart on a darker table, and take the photo again.`,
  notOwners: (name: string, owner: string) => `The name at the top is ${name}, not ${owner}.`,
  tooSmall: 'The writing is too small to read well. Take the photo from closer, with fewer sheets in it.',
}

function makePageTest(image: ColourImage, { survey, quarterTurns }: Upright): (patch: Patch) => boolean {
  const placeOf = (patch: Patch) => unturn(toPhoto(survey.view, patch.centre), image, quarterTurns)
  const isOnPage = findPage(
    image,
    survey.patches.filter((patch) => patch.writing > CLEAR_WRITING).map(placeOf),
  )
  return (patch) => isOnPage(placeOf(patch))
}

/** Every entry in a photo of a sheet, in reading order. */
export async function readSheet(
  image: ColourImage,
  { task, names, owner, reader, upright }: SheetOptions,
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
    { task, names, owner, body, read },
  )
  // Writing beside the page may be another player's, or the second half of this list.
  const beside = found
    .filter(({ patch, recognition }) => !isOnPage(patch) && /\w.*\w.*\w/.test(recognition.free.text))
    .map((one) => ({ ...one, doubted: true }))
  const others = await findOtherNames(rest, { task, names, survey, readCrop: tools.readCrop })
  const named = new Set([heading?.name ?? owner ?? [], others].flat())
  const mixed = named.size > 1
  const warnings = [...tools.warnings]
  if (mixed) warnings.push(notices.mixed([...named]))
  else if (owner && heading && heading.name !== owner) warnings.push(notices.notOwners(heading.name, owner))
  if (body / survey.view.scale < SMALLEST_BODY) warnings.push(notices.tooSmall)

  const entries = new Map<Patch, PlacedReading>()
  for (const one of [...rest, ...beside]) entries.set(one.patch, await toEntry(one, survey))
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
