import type { Box } from '../../../shared/reading.ts'
import type { Detector } from './maps.ts'
import { makePatch, unknownNature, type Patch } from './patch.ts'
import { look, type Survey } from './survey.ts'
import { toPhoto, type Point, type Viewport } from './view.ts'

function isInside({ view }: Survey, [left, top, width, height]: Box, cell: number): boolean {
  const [x, y] = toPhoto(view, [(cell % view.width) + 0.5, Math.floor(cell / view.width) + 0.5])
  return x >= left && x <= left + width && y >= top && y <= top + height
}

/** The writing in a box of the photo, without the tails that reach in from the lines above and below. */
export function patchesIn(survey: Survey, box: Box): Patch[] {
  return [...survey.patches, ...survey.specks].flatMap((patch) => {
    const cells = patch.cells.filter((cell) => isInside(survey, box, cell))
    if (!cells.length) return []
    const inside = makePatch(cells, patch.stride, patch)
    return Math.abs(inside.middle - patch.middle) < 0.5 * patch.body ? inside : []
  })
}

/** Where a closer look at a box shows strokes in the photo. Grain, ruling and shadows are none. */
export async function strokesIn({ photo, view }: Survey, box: Box, detector: Detector): Promise<Point[]> {
  const [left, top, width, height] = box
  const scale = 3 * view.scale
  const window: Viewport = {
    origin: [left - height, top - height],
    angle: 0,
    scale,
    width: (width + 2 * height) * scale,
    height: 3 * height * scale,
  }
  const closer = await look(photo, detector, window)
  return patchesIn(closer, box).map(({ centre }) => toPhoto(closer.view, centre))
}

const BOX_CELLS = 24

/** Takes all of a box for one patch, where the map shows no writing. */
export function surveyBox({ photo }: Survey, [left, top, boxWidth, boxHeight]: Box): Survey {
  const scale = BOX_CELLS / Math.max(boxHeight, boxWidth / 40, 1)
  const [width, height] = [
    Math.max(2, Math.ceil(boxWidth * scale)),
    Math.max(2, Math.ceil(boxHeight * scale)),
  ]
  const cells = Array.from({ length: width * height }, (_, cell) => cell)
  const patch = makePatch(cells, width, unknownNature(0))
  const view: Viewport = { origin: [left, top], angle: 0, scale, width, height }
  return { photo, view, patches: [patch], specks: [], body: patch.body, angle: 0, isSideways: false }
}
