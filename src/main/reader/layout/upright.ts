import { clamp } from '../../../shared/numbers.ts'
import { cropPatch } from '../detect/crop.ts'
import { turnHalf, turnQuarter } from '../detect/grey.ts'
import { widthOf, type Patch } from '../detect/patch.ts'
import { focus, glance } from '../detect/scale.ts'
import { partSideways } from '../detect/sideways.ts'
import { hasWriting, isLongWord, type Survey } from '../detect/survey.ts'
import type { GreyImage } from '../image/image.ts'
import type { QuarterTurns, Task } from '../reader.ts'
import { legibility, readsAsAnswer } from './answers.ts'
import { makePatchReader, type PatchReader } from './patch-reader.ts'
import { isHandwritten } from './print.ts'
import { likelyEntries } from './seams.ts'
import { withoutShowThrough } from './show-through.ts'
import type { Recognition, Tools } from './tools.ts'

export interface Upright {
  /** Of the level writing on this side of the paper. */
  survey: Survey
  /** The lines that run up or down the page. */
  sideways: Patch[]
  hasShowThrough: boolean
  read: PatchReader
  quarterTurns: QuarterTurns
  /** It was turned, although it reads hardly better so. */
  isTurnDoubtful?: boolean
}

const MOST_SAMPLES = 16
/** In log-probability: the most that one word counts, and the leads that settle it for each way up. */
const ONE_WORD = 4
const ENOUGH = { upright: 7, upsideDown: 14 }
/** The lead that chance gives a word that cannot be read either way. Over many it grows by their root. */
const NOISE = 2

interface Trial {
  /** How much better the clearest entries read as they are than upside down. */
  lead: number
  samples: number
  /** Those of them that are answers by hand, either way up. */
  answers: number
}

/** Signs that stand one above another may spell a short sum by chance, but not a whole one of two steps. */
const showsLine = (recognition: Recognition, task: Task): boolean =>
  task.kind === 'words'
    ? readsAsAnswer(recognition, task)
    : recognition.reading.sure ||
      /^\(*\d+(\)*[-+x*·/÷:=]\(*\d+){2,}\)*$/.test(recognition.free.text.replaceAll(' ', ''))

async function tryBothWays({ survey, read }: Upright, { readCrop }: Tools, task: Task): Promise<Trial> {
  const entries = likelyEntries(survey, task.kind)
  const clarity = (patch: Patch) =>
    patch.writing * (1 - patch.struck) * Math.min(6, widthOf(patch) / survey.body)
  const trial = { lead: 0, samples: 0, answers: 0 }
  for (const patch of entries.toSorted((a, b) => clarity(b) - clarity(a)).slice(0, MOST_SAMPLES)) {
    const [asIs, turned] = await Promise.all([read(patch), readCrop(turnHalf(cropPatch(survey, patch)))])
    trial.lead += clamp(legibility(asIs) - legibility(turned), -ONE_WORD, ONE_WORD)
    trial.samples++
    if (isHandwritten(patch) && [asIs, turned].some((one) => showsLine(one, task))) trial.answers++
    if (trial.lead >= ENOUGH.upright || trial.lead <= -ENOUGH.upsideDown) break
  }
  return trial
}

export async function surveyAsItIs(photo: GreyImage, tools: Tools, first?: Survey): Promise<Upright> {
  const whole = await focus(first ?? (await glance(photo, tools.detector)), tools.detector)
  const { level, sideways } = partSideways(whole)
  const read = makePatchReader(level, tools.readCrop)
  const front = await withoutShowThrough(level, read, tools.readCrop)
  return { survey: front ?? level, sideways, hasShowThrough: front !== undefined, read, quarterTurns: 0 }
}

/** Lone signs do not show which way their lines run, and print may run another way than the answers. */
const mayRunAcross = ({ survey, sideways }: Upright): boolean =>
  sideways.length > 0 || survey.patches.filter((it) => isLongWord(it) && isHandwritten(it)).length < 3

/** The lines show whether a photo is sideways, and only reading it shows whether it is upside down. */
export async function surveyUpright(
  photo: GreyImage,
  tools: Tools,
  first: Survey,
  task: Task,
): Promise<Upright> {
  if (!hasWriting(first)) return surveyAsItIs(photo, tools, first)
  async function attempt(isTurned: boolean) {
    const sheet = await (isTurned
      ? surveyAsItIs(turnQuarter(photo), tools)
      : surveyAsItIs(photo, tools, first))
    return { sheet, isTurned, ...(await tryBothWays(sheet, tools, task)) }
  }
  let best = await attempt(first.isSideways)
  if (best.answers === 0 && (task.kind === 'sums' || mayRunAcross(best.sheet))) {
    const other = await attempt(!first.isSideways)
    if (other.answers > 0 && Math.abs(other.lead) > NOISE) best = other
  }
  const { sheet, isTurned, lead, samples, answers } = best
  const noise = NOISE * Math.sqrt(samples)
  // A photo that is not sideways is seldom upside down, and a misspelt word or two may read better either way.
  if (!isTurned && lead >= -(answers > 0 ? noise : Math.max(noise, 2 * ONE_WORD))) return sheet
  const isTurnDoubtful = Math.abs(lead) < (isTurned ? noise : ENOUGH.upsideDown)
  if (lead >= 0) return { ...sheet, quarterTurns: 1, isTurnDoubtful }
  const turned = await surveyAsItIs(turnHalf(sheet.survey.photo), tools)
  return { ...turned, quarterTurns: isTurned ? 3 : 2, isTurnDoubtful }
}
