import { liesUnder } from '../../../shared/box.ts'
import type { Box, PlacedReading } from '../../../shared/reading.ts'
import { boxOf, makePatch, offset, widthOf, type Patch } from '../detect/patch.ts'
import type { Survey } from '../detect/survey.ts'
import { toPhoto, type Point } from '../detect/view.ts'
import type { Found } from '../layout/patch-reader.ts'
import type { Task } from '../reader.ts'
import { convexHull, depthIn } from '../sheets/polygon.ts'
import { boxRound, covers } from './frame.ts'
import type { Sighting } from './line-up.ts'
import { findMarks } from './marks.ts'
import { isInView, isSeen, makeStrikeTest, type KnownPage } from './recognise-page.ts'

/** A page's ink, parted into what was there before and what is to be read. */
export interface PartedInk {
  fresh: Patch[]
  /** Takes out the marks on old words, and doubts what may be old. */
  sift(found: Found[]): Found[]
  /** The old entries, and the marks that `sift` has taken out. */
  setAside: PlacedReading[]
  /** Where `sift` has doubted ink. */
  unclearBoxes: Box[]
}

/** A new word may reach into an old one's frame with this share of its ink. */
const STRAY = 0.15
/** In square bodies: the ink of a short word. Less than this beyond an old word is a tick, or the end of a line through it. */
const SHORT_WORD = 0.9
/** In bodies. */
const TICK = { width: 1.8, gap: 2.5 }

const asEarlier = (text: string, box: Box): PlacedReading => ({
  text,
  alternatives: [],
  confidence: 1,
  sure: true,
  crossedOut: true,
  earlier: true,
  box,
})

function cellsOutside({ view }: Survey, { cells, stride }: Patch, sightings: Sighting[]): number[] {
  return cells.filter((cell) => {
    const point = toPhoto(view, [(cell % stride) + 0.5, Math.floor(cell / stride) + 0.5])
    return !sightings.some(({ frame }) => covers(frame, point))
  })
}

/** Whether a small patch stands next to old ink, and nearer to it than to any new. */
function isTickBy(old: Patch[], fresh: Patch[], patch: Patch, body: number): boolean {
  const gapTo = (others: Patch[]) =>
    Math.min(
      ...others
        .filter((other) => other !== patch && Math.abs(offset(patch, other).drop) < body)
        .map((other) => Math.max(offset(patch, other).gap, offset(other, patch).gap)),
    )
  return widthOf(patch) < TICK.width * body && gapTo(old) < Math.min(TICK.gap * body, gapTo(fresh))
}

/** Where the page is in doubt, nothing is set aside: what looks old is read, and goes to a person. */
export function partInk(survey: Survey, { page, sightings, carry, sure }: KnownPage, task: Task): PartedInk {
  const { patches, body, view, photo } = survey
  const isStruck = makeStrikeTest(survey)
  const inView = sightings.filter(({ frame }) => isInView(survey, frame))
  const old = sure ? inView.filter((one) => one.isWhole || !one.scrap.isTelling || isStruck(one.frame)) : []
  // Old ink that has changed may have been rubbed out and written over.
  const unclear = inView.filter(
    (one) => one.scrap.entry !== undefined && (sure ? !old.includes(one) : isSeen(one)),
  )

  const [stale, whole, remains]: [Patch[], Patch[], Patch[]] = [[], [], []]
  for (const patch of patches) {
    const cells = cellsOutside(survey, patch, old)
    if (cells.length >= (1 - STRAY) * patch.cells.length) whole.push(patch)
    else if (cells.length < SHORT_WORD * body ** 2) stale.push(patch)
    else {
      const remainder = makePatch(cells, patch.stride, patch)
      ;(remainder.body > 0.5 * body ? remains : stale).push(remainder)
    }
  }

  const setAside = [...Map.groupBy(old, ({ scrap }) => scrap.entry)].flatMap(([entry = -1, parts]) => {
    const text = page.texts[entry]
    return text === undefined ? [] : asEarlier(text, boxRound(parts.map(({ frame }) => frame)))
  })
  const oldBoxes = setAside.map(({ box }) => box)
  const corners = [0, page.width].flatMap((x) => [0, page.height].map((y): Point => [x, y]))
  const seenBefore = convexHull(corners.map(carry))
  const attached = new Set(remains.flatMap(({ cells }) => cells))
  const placeOf = ({ patch }: Found) => boxOf(patch, view, photo)

  function mayBeOld(one: Found): boolean {
    const { patch } = one
    if (cellsOutside(survey, patch, unclear).length < (1 - STRAY) * patch.cells.length) return true
    if (!sure) return false
    // The earlier photo may have missed a word in the middle of its list, or beyond its edge.
    const box = placeOf(one)
    const isAmidOld =
      oldBoxes.some((above) => liesUnder(above, box)) && oldBoxes.some((below) => liesUnder(box, below))
    const wasOutOfView = depthIn(seenBefore, toPhoto(view, patch.centre)) < 0
    return isAmidOld || wasOutOfView || patch.cells.some((cell) => attached.has(cell))
  }

  const unclearBoxes: Box[] = []
  return {
    unclearBoxes,
    fresh: [...whole.filter((patch) => !isTickBy(stale, whole, patch, body)), ...remains],
    setAside,
    sift(found) {
      const marks = sure ? findMarks(found, task, placeOf, oldBoxes, body / view.scale) : []
      setAside.push(...marks.map((mark) => asEarlier(mark.recognition.free.text, placeOf(mark))))
      const written = found.filter((one) => !marks.includes(one))
      const doubted = written.filter(mayBeOld)
      unclearBoxes.push(...doubted.map(placeOf))
      return written.map((one) => (doubted.includes(one) ? { ...one, doubted: true } : one))
    },
  }
}
