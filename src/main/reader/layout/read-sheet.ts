import pLimit from 'p-limit'
import type { PlacedReading } from '../../../shared/reading.ts'
import { message } from '../../../shared/messages/message.ts'
import { toGrey } from '../detect/grey.ts'
import { findPage } from '../detect/page.ts'
import { boxOf, type Patch } from '../detect/patch.ts'
import { inReadingOrder } from '../detect/rows.ts'
import { glance } from '../detect/scale.ts'
import { CLEAR_WRITING, hasWriting, LIKELY_SIGN, type Ink, type Survey } from '../detect/survey.ts'
import { toPhoto, unturn } from '../detect/view.ts'
import type { ColourImage } from '../image/image.ts'
import type { SheetReading, SheetRequest } from '../reader.ts'
import { checkIsList, readsAsAnswer } from './answers.ts'
import { toEntry } from './entry.ts'
import { findOtherNames, takeHeading } from './heading.ts'
import { readSideways } from './margins.ts'
import type { Found } from './patch-reader.ts'
import { setPrintAside } from './print.ts'
import { AT_ONCE, readInk } from './read-ink.ts'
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
/** In pixels: below this, letters run into blots. */
const SMALLEST_BODY = 9

function makePageTest(image: ColourImage, { survey, quarterTurns }: Upright): (patch: Patch) => boolean {
  const placeOf = (patch: Patch) => unturn(toPhoto(survey.view, patch.centre), image, quarterTurns)
  const clear = survey.patches.filter((patch) => patch.writing > CLEAR_WRITING)
  const written = clear.length > 2 ? clear : survey.patches.filter((patch) => patch.writing > LIKELY_SIGN)
  const isOnPage = findPage(image, written.map(placeOf))
  return (patch) => isOnPage(placeOf(patch))
}

function chooseInk(survey: Survey, filter?: InkFilter): Ink {
  if (!filter) return survey
  const specks = new Set(survey.specks)
  const chosen = filter.select({ ...survey, patches: [...survey.patches, ...specks] })
  return {
    patches: chosen.filter((patch) => !specks.has(patch)),
    specks: chosen.filter((patch) => specks.has(patch)),
    body: survey.body,
  }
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
  const sheet = await (upright ? surveyAsItIs : surveyUpright)(grey, tools, first, task)
  const { survey, read, quarterTurns } = sheet
  const { body } = survey
  onProgress?.(FOUND)
  const warnings = [...tools.warnings]
  if (sheet.isTurnDoubtful) warnings.push(message('reader.turnDoubtful'))
  if (sheet.hasShowThrough) warnings.push(message('reader.showThrough'))
  if (!hasWriting(survey)) return { entries: [], quarterTurns, warnings }

  const ink = chooseInk(survey, filter)
  if (filter || survey.view !== first.view) await checkIsList({ ...survey, ...ink }, task, tools.readCrop)

  const isOnPage = makePageTest(image, sheet)
  const found = await readInk(ink, isOnPage, task, read, (share) => onProgress?.(FOUND + (1 - FOUND) * share))
  const { written, print: typeset } = setPrintAside(filter?.sift(found) ?? found, task, body)
  const margins = await readSideways(sheet.sideways.filter(isOnPage), {
    survey,
    task,
    readCrop: tools.readCrop,
  })

  const onPage = (some: Found[]) => some.filter(({ patch }) => isOnPage(patch))
  const naming = { task, names, owner, body, read }
  const { rest, heading: byHand } = await takeHeading(onPage(written), naming)
  const inPrint = byHand ? undefined : await takeHeading(onPage(typeset), naming)
  const heading = byHand ?? inPrint?.heading
  // A neat hand may look typeset, and its name is no more print than it is an answer.
  const isLeft = ({ patch }: Found) => !isOnPage(patch) || inPrint?.rest.some((one) => one.patch === patch)
  const print = inPrint ? typeset.filter(isLeft) : typeset
  // Writing beside the page may be another player's, or the second half of this list.
  const beside = written
    .filter(({ patch }) => !isOnPage(patch))
    .filter(
      ({ patch, recognition }) =>
        readsAsAnswer(recognition, task) ||
        (patch.writing > CLEAR_WRITING && /\w.*\w.*\w/.test(recognition.free.text)),
    )
    .map((one) => ({ ...one, doubted: true }))
  const others = await findOtherNames(rest, { task, names, survey, readCrop: tools.readCrop })
  const named = new Set([heading?.name ?? owner ?? [], others].flat())
  const mixed = named.size > 1
  const allPrint = [...print, ...margins.print]
  if (mixed) warnings.push(message('reader.mixedSheets', { names: [...named] }))
  if (allPrint.length > 0) warnings.push(message('reader.printSetAside', { count: allPrint.length }))
  if (body / survey.view.scale < SMALLEST_BODY) warnings.push(message('reader.tooSmall'))

  const entries = new Map<Patch, PlacedReading>()
  await pLimit(AT_ONCE).map([...rest, ...beside, ...margins.written], async (one) =>
    entries.set(one.patch, await toEntry(one, survey)),
  )
  for (const { patch, recognition } of allPrint) {
    const box = boxOf(patch, survey.view, survey.photo)
    entries.set(patch, { ...recognition.reading, box, sure: true, crossedOut: true, printed: true })
  }
  const patchesOf = (some: Found[]) => some.map(({ patch }) => patch)
  const level = inReadingOrder(patchesOf([...rest, ...beside, ...print]), body)
  return {
    entries: [...level, ...patchesOf([...margins.written, ...margins.print])].map((patch) =>
      entries.get(patch)!,
    ),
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
