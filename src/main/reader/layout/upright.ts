import { cropPatch } from '../detect/crop.ts'
import { turnHalf, turnQuarter } from '../detect/grey.ts'
import { clamp } from '../../../shared/numbers.ts'
import { joinPatches, widthOf, type Patch } from '../detect/patch.ts'
import { focus, glance } from '../detect/scale.ts'
import { hasWriting, isSideways, type Survey } from '../detect/survey.ts'
import type { GreyImage } from '../image/image.ts'
import type { QuarterTurns, Task } from '../reader.ts'
import { makePatchReader, type PatchReader } from './patch-reader.ts'
import { findSeams, likelySpans } from './seams.ts'
import type { Recognition, Tools } from './tools.ts'

export interface Upright {
  survey: Survey
  read: PatchReader
  quarterTurns: QuarterTurns
}

const MOST_SAMPLES = 10
/** In log-probability: no one word counts for more than `ONE_WORD`, and a lead of `ENOUGH` settles it. */
const ONE_WORD = 4
const ENOUGH = 7

/** Digits read well either way up, but seldom as something that the reader can be sure of. */
const legibility = ({ score, free, reading }: Recognition) =>
  (Math.max(-12, score) + free.score) / 2 + (reading.sure ? 3 : 0)

/** How much better the clearest words read as they are than upside down. */
async function leadOfUpright(
  { survey, read }: Upright,
  { readCrop }: Tools,
  kind: Task['kind'],
): Promise<number> {
  // Half a sum reads no better than its reverse, so the samples are whole entries.
  const entries = findSeams(survey.patches, survey.body, kind).flatMap(({ parts, seams }) =>
    likelySpans(seams).map((span) => joinPatches(parts.slice(...span))),
  )
  const clarity = (patch: Patch) =>
    patch.writing * (1 - patch.struck) * Math.min(6, widthOf(patch) / survey.body)
  let lead = 0
  for (const patch of entries.toSorted((a, b) => clarity(b) - clarity(a)).slice(0, MOST_SAMPLES)) {
    const turned = await readCrop(turnHalf(cropPatch(survey, patch)))
    lead += clamp(legibility(await read(patch)) - legibility(turned), -ONE_WORD, ONE_WORD)
    if (Math.abs(lead) >= ENOUGH) break
  }
  return lead
}

export async function surveyAsItIs(photo: GreyImage, tools: Tools, first?: Survey): Promise<Upright> {
  const survey = await focus(first ?? (await glance(photo, tools.detector)), tools.detector)
  return { survey, read: makePatchReader(survey, tools.readCrop), quarterTurns: 0 }
}

/** The lines show whether a photo is sideways, and only reading it shows whether it is upside down. */
export async function surveyUpright(
  photo: GreyImage,
  tools: Tools,
  first: Survey,
  kind: Task['kind'],
): Promise<Upright> {
  if (!hasWriting(first)) return surveyAsItIs(photo, tools, first)
  const sideways = isSideways(first)
  const level = sideways
    ? await surveyAsItIs(turnQuarter(photo), tools)
    : await surveyAsItIs(photo, tools, first)
  // A photo that is not sideways is seldom upside down.
  if ((await leadOfUpright(level, tools, kind)) >= (sideways ? 0 : -ONE_WORD + 1))
    return { ...level, quarterTurns: sideways ? 1 : 0 }
  return { ...(await surveyAsItIs(turnHalf(level.survey.photo), tools)), quarterTurns: sideways ? 3 : 2 }
}
