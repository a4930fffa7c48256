import type { Box } from '../../../shared/reading.ts'
import { makePatch, unknownNature, type Patch } from './patch.ts'
import type { Survey } from './survey.ts'
import { toPhoto, type Viewport } from './view.ts'

function isInside({ view }: Survey, [left, top, width, height]: Box, cell: number): boolean {
  const [x, y] = toPhoto(view, [(cell % view.width) + 0.5, Math.floor(cell / view.width) + 0.5])
  return x >= left && x <= left + width && y >= top && y <= top + height
}

/** The writing in a box of the photo, without the tails that reach in from the lines above and below. */
export function patchesIn(survey: Survey, box: Box): Patch[] {
  return survey.patches.flatMap((patch) => {
    const cells = patch.cells.filter((cell) => isInside(survey, box, cell))
    if (!cells.length) return []
    const inside = makePatch(cells, patch.stride, patch)
    return Math.abs(inside.middle - patch.middle) < 0.5 * patch.body ? inside : []
  })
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
  return { photo, view, patches: [patch], body: patch.body, angle: 0 }
}
