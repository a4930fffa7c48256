import { coveredShare, holdSameInk } from '../../../shared/box.ts'
import { message } from '../../../shared/messages/message.ts'
import type { Box, PlacedReading } from '../../../shared/reading.ts'
import { boxOf } from '../detect/patch.ts'
import type { Survey } from '../detect/survey.ts'
import type { ColourImage } from '../image/image.ts'
import { toEntry } from '../layout/entry.ts'
import type { Found } from '../layout/patch-reader.ts'
import { readSheet, type InkFilter, type SheetFindings, type SheetOptions } from '../layout/read-sheet.ts'
import { partInk, type PartedInk } from './new-ink.ts'
import { writePageInk, type PageInk } from './page-ink.ts'
import { isInView, recognisePage, type KnownPage } from './recognise-page.ts'
import { samplerOf, scrapsOf, type Scrap } from './scraps.ts'

interface Seen {
  survey: Survey
  scraps: Scrap[]
  known?: KnownPage
  parted?: PartedInk
}

/** Old ink that this photo cuts off is kept too, so that the latest photo of a page stands for all of them. */
function inkOf({ survey, scraps, known }: Seen, entries: PlacedReading[]): PageInk {
  const entryAt = ({ centre: [x, y] }: Scrap) => {
    const at = entries.findIndex(
      ({ box }) => x >= box[0] && y >= box[1] && x <= box[0] + box[2] && y <= box[1] + box[3],
    )
    return at < 0 ? undefined : at
  }
  const cutOff = known?.sure ? known.sightings.filter(({ frame }) => !isInView(survey, frame)) : []
  return {
    width: survey.photo.width,
    height: survey.photo.height,
    texts: [...entries.map(({ text }) => text), ...(cutOff.length ? known!.page.texts : [])],
    scraps: [
      ...scraps.map((scrap) => ({ ...scrap, entry: entryAt(scrap) })),
      ...cutOff.map(({ scrap, frame }) => ({
        ...scrap,
        ...frame,
        entry: scrap.entry === undefined ? undefined : entries.length + scrap.entry,
      })),
    ],
  }
}

/** The ink that went into the heading, as entries for a person to look at. */
function takenForName({ heading, entries }: SheetFindings, written: Found[], survey: Survey) {
  const liesIn = (box: Box | undefined, { patch }: Found) =>
    box !== undefined && coveredShare(boxOf(patch, survey.view, survey.photo), [box]) > 0.5
  const taken = written.filter(
    (one) => liesIn(heading?.box, one) && !entries.some(({ box }) => liesIn(box, one)),
  )
  return Promise.all(taken.map((one) => toEntry({ ...one, doubted: true }, survey)))
}

/** As `readSheet`, but ink that one of the earlier pages already had is set aside unread. */
export async function readNewInk(
  image: ColourImage,
  options: SheetOptions,
  onProgress?: (share: number) => void,
): Promise<SheetFindings> {
  let seen: Seen | undefined
  let written: Found[] = []
  const filter: InkFilter = {
    select(survey) {
      const sample = samplerOf(survey)
      const scraps = scrapsOf(survey, sample)
      const known = recognisePage(survey, scraps, sample, options.earlierPages ?? [])
      seen = { survey, scraps, known, parted: known && partInk(survey, known, options.task) }
      return seen.parted?.fresh ?? survey.patches
    },
    sift: (found) => (written = seen?.parted?.sift(found) ?? found),
  }
  const findings = await readSheet(image, { ...options, filter }, onProgress)
  if (!seen) return findings

  const { survey, known, parted } = seen
  // The name is old ink, so what looks only a little like one at the head of the new ink may be an answer.
  if (known?.sure && findings.heading && !findings.heading.sure) {
    findings.entries.unshift(...(await takenForName(findings, written, survey)))
    delete findings.heading
  }
  const mayBeOld = ({ box, suspect }: PlacedReading) =>
    suspect && parted?.unclearBoxes.some((unclear) => holdSameInk(unclear, box))
  const fresh = findings.entries.map((entry) => (mayBeOld(entry) ? { ...entry, earlier: true } : entry))
  const entries = [...fresh, ...(parted?.setAside ?? [])]
  const reading = { ...findings, entries, ink: writePageInk(inkOf(seen, entries)) }
  if (!known) return reading
  if (!known.sure && entries.some(({ suspect }) => suspect))
    reading.warnings.push(message('paper.maybeUsedBefore'))
  return { ...reading, samePage: { id: known.id, sure: known.sure } }
}
