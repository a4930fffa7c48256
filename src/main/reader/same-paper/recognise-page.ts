import { sum } from '../../../shared/numbers.ts'
import type { Survey } from '../detect/survey.ts'
import type { Point } from '../detect/view.ts'
import type { EarlierPage } from '../reader.ts'
import { covers, type Carry, type Frame } from './frame.ts'
import { carryBetween, lineUp, SAME_INK, type LinedUp, type Sighting } from './line-up.ts'
import { parsePageInk, type PageInk } from './page-ink.ts'
import { frameOf, thumbnailOf, type Sampler, type Scrap } from './scraps.ts'

export interface KnownPage extends LinedUp {
  id: number
  page: PageInk
  sure: boolean
}

/** The pages that are looked at closely, and the starts that are tried on each. */
const MOST_PAGES = 4
const MOST_STARTS = 4
/** Once one page is sure, only another photo of it could do better, and that shows at the first words. */
const MOST_MISSES = { searching: 8, found: 2 }
/** One hand may write a word or two just as before, but not this many in the same places. */
const ENOUGH_SEEN = 3
/** Shares of the old ink that are seen again. */
const SHARE = { sure: 0.6, possible: 0.3 }
/** The map's chance that ink is crossed out. */
const STRUCK = 0.5

export const isSeen = ({ likeness }: Sighting): boolean => likeness >= SAME_INK

export const isInView = ({ photo }: Survey, { centre: [x, y] }: Frame): boolean =>
  x > 0 && y > 0 && x < photo.width && y < photo.height

/** Whether the place of some old ink now holds a crossing-out. */
export function makeStrikeTest(survey: Survey): (frame: Frame) => boolean {
  const struck = survey.patches
    .filter((patch) => patch.struck > STRUCK)
    .map((patch) => frameOf(survey, patch))
  return ({ centre }) => struck.some((frame) => covers(frame, centre))
}

const withThumbnails = (scraps: Scrap[]) =>
  scraps.filter(({ isTelling }) => isTelling).map((scrap) => ({ scrap, thumbnail: thumbnailOf(scrap) }))

function dot(one: Float32Array, other: Float32Array): number {
  let product = 0
  for (let at = 0; at < one.length; at++) product += one[at]! * other[at]!
  return product
}

/** Each old scrap with the present one that looks most like it, the most alike first. */
function likelyPairs(page: PageInk, present: ReturnType<typeof withThumbnails>) {
  return withThumbnails(page.scraps)
    .map(({ scrap: old, thumbnail }) => {
      const scores = present.map((other) => dot(thumbnail, other.thumbnail))
      const score = Math.max(...scores)
      return { old, now: present[scores.indexOf(score)]!.scrap, score }
    })
    .sort((a, b) => b.score - a.score)
}

/** The earlier page that this is a later photo of. Of several photos of one page, it is the one with the most ink. */
export function recognisePage(
  survey: Survey,
  scraps: Scrap[],
  sample: Sampler,
  earlier: readonly EarlierPage[],
): KnownPage | undefined {
  const present = withThumbnails(scraps)
  if (present.length === 0) return undefined
  const isStruck = makeStrikeTest(survey)

  function weigh({ sightings }: LinedUp) {
    const telling = sightings.filter(({ scrap, frame }) => scrap.isTelling && isInView(survey, frame))
    const seen = telling.filter(isSeen).length
    const gone = telling.filter((one) => !isSeen(one) && !isStruck(one.frame)).length
    const share = seen / (seen + gone)
    // A word may be kept as several scraps.
    const words = new Set(telling.filter(isSeen).map(({ scrap }) => scrap.entry)).size
    const sure = words >= ENOUGH_SEEN && share >= SHARE.sure
    return { seen, sure, isPossible: share >= (seen >= ENOUGH_SEEN ? SHARE.possible : SHARE.sure) }
  }

  const likeliest = earlier
    .flatMap(({ id, ink }) => {
      const page = parsePageInk(ink)
      const pairs = page ? likelyPairs(page, present) : []
      const best = pairs.slice(0, 5).map(({ score }) => score)
      return page && best.length ? { id, page, pairs, score: sum(best) / best.length } : []
    })
    .sort((a, b) => b.score - a.score)
  const possible: (KnownPage & { seen: number })[] = []
  for (const { id, page, pairs } of likeliest.slice(0, MOST_PAGES)) {
    // Crossing out changes every thumbnail, but a page is often framed as it was before.
    const scale = survey.photo.height / page.height
    const starts: [Point, Carry][] = [
      ...pairs
        .slice(0, MOST_STARTS)
        .map(({ old, now }): [Point, Carry] => [old.centre, carryBetween(old, now)]),
      [[page.width / 2, page.height / 2], ([x, y]) => [x * scale, y * scale]],
    ]
    const mostMisses = possible.some(({ sure }) => sure) ? MOST_MISSES.found : MOST_MISSES.searching
    for (const [start, guess] of starts) {
      const lined = lineUp(page, start, guess, sample, mostMisses)
      if (!lined) continue
      const { seen, sure, isPossible } = weigh(lined)
      if (isPossible) possible.push({ ...lined, id, page, sure, seen })
      if (sure) break
    }
  }
  return possible.sort((a, b) => Number(b.sure) - Number(a.sure) || b.seen - a.seen)[0]
}
