import { clamp, median, quantile, sum } from '../../../shared/numbers.ts'
import { FAINTEST_PENCIL } from '../detect/cores.ts'
import { cropPatch } from '../detect/crop.ts'
import { mirror, turnHalf } from '../detect/grey.ts'
import { widthOf, type Patch } from '../detect/patch.ts'
import { usualBody } from '../detect/share-ink.ts'
import type { Survey } from '../detect/survey.ts'
import type { GreyImage } from '../image/image.ts'
import { legibility } from './answers.ts'
import type { PatchReader } from './patch-reader.ts'
import type { CropReader } from './tools.ts'

/** Ink is faint if its contrast is below this, or below this share of the sheet's dark writing. */
const FAINT = { alone: 0.25, share: 0.6 }
const MOST_SAMPLES = 10
/** In log-probability: the most that one word counts, the lead that settles it, and the least that will do. */
const LEAD = { oneWord: 3, enough: 8, least: 4 }
/** Faint ink that reads this much better as it is than in a mirror is on this side of the paper. */
const OWN_SIDE = 2.5
const LEGIBLE = -8
/** A reading of this chance need only be better than its mirror's. */
const LIKELY = 0.9

/**
 * The sheet without what shows through from its back, if anything does. That is as faint as pencil may be, but
 * reads better in a mirror. The photo may be upside down.
 */
export async function withoutShowThrough(
  survey: Survey,
  read: PatchReader,
  readCrop: CropReader,
): Promise<Survey | undefined> {
  const words = survey.patches.filter((patch) => widthOf(patch) > 2 * patch.body && patch.writing > 0)
  const contrasts = words.map(({ contrast }) => contrast)
  const limit = Math.max(FAINT.alone, FAINT.share * quantile(contrasts, 1))
  const eitherWay = async (crop: GreyImage) =>
    Math.max(legibility(await readCrop(crop)), legibility(await readCrop(turnHalf(crop))))
  const leadOfMirror = async (patch: Patch) => {
    const crop = cropPatch(survey, patch)
    return (await eitherWay(mirror(crop))) - (await eitherWay(crop))
  }

  // Smudges that are fainter than any pencil spell nothing, and would favour the mirror only by chance.
  const faint = words
    .filter(({ contrast }) => contrast > FAINTEST_PENCIL && contrast < limit)
    .sort((a, b) => widthOf(b) - widthOf(a))
  const leads = new Map<Patch, number>()
  const total = () => sum([...leads.values()].map((it) => clamp(it, -LEAD.oneWord, LEAD.oneWord)))
  for (const patch of faint.length < 2 ? [] : faint.slice(0, MOST_SAMPLES)) {
    const isPlain = (await read(patch)).reading.confidence > 0.99
    leads.set(patch, isPlain ? -LEAD.oneWord : await leadOfMirror(patch))
    if (Math.abs(total()) >= LEAD.enough) break
  }
  if (total() < LEAD.least) return undefined

  const usual = median([...leads].flatMap(([patch, lead]) => (lead > 0 ? patch.contrast : [])))
  const isDark = ({ contrast }: Patch) => contrast > Math.min(limit, 1.6 * usual)
  async function isOwn(patch: Patch): Promise<boolean> {
    const { reading, score } = await read(patch)
    return score > LEGIBLE && (await leadOfMirror(patch)) < (reading.confidence > LIKELY ? 0 : -OWN_SIDE)
  }
  const patches: Patch[] = []
  for (const patch of survey.patches) {
    if (isDark(patch) || (words.includes(patch) && (await isOwn(patch)))) patches.push(patch)
  }
  return { ...survey, patches, specks: survey.specks.filter(isDark), body: usualBody(patches) || survey.body }
}
