import type { GreyImage } from '../image/image.ts'
import type { Detector } from './maps.ts'
import type { Patch } from './patch.ts'
import { clamp, sum } from '../../../shared/numbers.ts'
import {
  CLEAR_WRITING,
  DARK_STROKE,
  hasWriting,
  isLongWord,
  isWord,
  look,
  wholeOf,
  type Survey,
} from './survey.ts'
import { rotate, toPhoto, type Point, type Viewport } from './view.ts'

const FIRST_LOOK_PIXELS = 750_000
const MOST_PIXELS = 2_400_000
/** One sum that fills the photo is of a page's size at this. */
const FEWEST_PIXELS = 2500
/** In cells: the network is at its best on writing of this size. */
const BODY = { least: 4.5, best: 7.5, most: 13 }
const MOST_TILT = 0.2
/** Below this clarity, the writing may be of another size or angle than the network can see. */
const CLEAR = 0.68
/** This many clear words settle it, however much clutter lies round them. */
const LIST = 8

const inkIn = (patches: Patch[]): number => sum(patches.map(({ cells }) => cells.length))

/** The chance that the ink is writing, which is highest at the scale and angle that suit it. */
function clarityOf(survey: Survey): number {
  if (!hasWriting(survey)) return 0
  const { patches } = survey
  return sum(patches.map(({ cells, writing }) => cells.length * writing)) / inkIn(patches)
}

/** A level window on these points, as near to the wanted scale as memory allows. */
function windowOn(points: Point[], angle: number, wantedScale: number, room: number): Viewport {
  const level = points.map((point) => rotate(point, -angle))
  const [xs, ys] = [level.map(([x]) => x), level.map(([, y]) => y)]
  const [left, top] = [Math.min(...xs) - room, Math.min(...ys) - room]
  const [width, height] = [Math.max(...xs) + room - left, Math.max(...ys) + room - top]
  const scale = Math.min(wantedScale, Math.sqrt(MOST_PIXELS / (width * height)))
  const corner = rotate([left, top], angle)
  // On a whole pixel of the shrunken photo, so that an untilted window is not blurred.
  const origin = corner.map((value) => Math.round(value * scale) / scale) as Point
  return { origin, angle, scale, width: width * scale, height: height * scale }
}

/** Looks from further and further away, for writing that is too large to be seen whole. */
async function stepBack(photo: GreyImage, detector: Detector, first: Survey): Promise<Survey[]> {
  const surveys: Survey[] = []
  for (let pixels = first.view.width * first.view.height; pixels > FEWEST_PIXELS; pixels /= 2.5) {
    surveys.push(await look(photo, detector, wholeOf(photo, pixels)))
  }
  return surveys.filter(({ body }) => body >= BODY.least && body <= BODY.most)
}

/** Finds the size and angle at which the whole photo shows its writing best. Most need only one look. */
export async function glance(photo: GreyImage, detector: Detector): Promise<Survey> {
  const first = await look(photo, detector, wholeOf(photo, FIRST_LOOK_PIXELS))
  const isLarge = first.body > BODY.most
  const clearWords = first.patches.filter((patch) => isWord(patch) && patch.writing > CLEAR_WRITING).length
  if (first.isCluttered || (!isLarge && (clarityOf(first) >= CLEAR || clearWords >= LIST))) return first

  // Another look must be clearly better, unless the first saw only parts of large letters.
  let best = { survey: first, clarity: clarityOf(first) + (isLarge ? -0.03 : 0.05) }
  // Dark strokes that make no word may be parts of a few huge signs, which are never as clear as words.
  const hasLoneStrokes = !hasWriting(first) && first.patches.some(({ contrast }) => contrast > DARK_STROKE)
  const consider = (survey: Survey) => {
    const clarity = clarityOf(survey)
    if (clarity > Math.max(best.clarity, isLarge || hasLoneStrokes ? 0.5 : 0.62)) best = { survey, clarity }
  }
  // From afar a column of small words looks like one large one.
  if (isLarge || clearWords === 0)
    for (const survey of await stepBack(photo, detector, first)) consider(survey)
  if (best.survey === first || best.clarity < CLEAR) {
    const { width, height } = photo
    const corners: Point[] = [
      [0, 0],
      [width, 0],
      [0, height],
      [width, height],
    ]
    const aslant = await look(photo, detector, windowOn(corners, Math.PI / 4, 2 * first.view.scale, 0))
    // Lone signs look level from any angle, and a few may pass for a word.
    if (3 * inkIn(aslant.patches.filter(isLongWord)) > inkIn(aslant.patches)) consider(aslant)
  }
  if (!hasWriting(best.survey) && photo.width * photo.height > FIRST_LOOK_PIXELS)
    return look(photo, detector, wholeOf(photo, MOST_PIXELS))
  return best.survey
}

/** Looks again, levelled and to scale, at writing that was too small, too large or too tilted. */
export async function focus(survey: Survey, detector: Detector): Promise<Survey> {
  const { photo, view, patches, body, angle } = survey
  const isTilted = Math.abs(angle) > MOST_TILT
  if (!hasWriting(survey) || (body >= BODY.least && body <= BODY.most && !isTilted)) return survey
  const corners = patches.flatMap((patch) =>
    [patch.left, patch.right].map((end) => toPhoto(view, rotate([end, patch.middle], patch.angle))),
  )
  const scale = clamp((2 * view.scale * BODY.best) / body, 0.02, 3)
  return look(photo, detector, windowOn(corners, isTilted ? angle : 0, scale, (8 * body) / view.scale))
}
