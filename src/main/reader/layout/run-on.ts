import { cropPatch } from '../detect/crop.ts'
import { blankImage } from '../detect/grey.ts'
import { sum } from '../../../shared/numbers.ts'
import { joinPatches, type Patch } from '../detect/patch.ts'
import type { Survey } from '../detect/survey.ts'
import type { GreyImage } from '../image/image.ts'
import { pasteAtHalfHeight } from '../image/paste.ts'

/** The ink as whole lines, from the top down. */
export function linesOf(ink: Patch[], body: number): Patch[] {
  const lines: Patch[][] = []
  for (const patch of ink.toSorted((a, b) => a.middle - b.middle)) {
    const line = lines.at(-1)
    if (line && patch.middle - line.at(-1)!.middle <= body) line.push(patch)
    else lines.push([patch])
  }
  return lines.map(joinPatches)
}

/** One crop of a sum that runs on over several lines, as if it had been written on one. */
export function cropRunOn(survey: Survey, lines: Patch[]): GreyImage {
  const crops = lines.map((line) => cropPatch(survey, line))
  const whole = blankImage(
    sum(crops.map(({ width }) => width)),
    Math.max(...crops.map(({ height }) => height)),
  )
  whole.data.fill(255)
  let left = 0
  for (const crop of crops) {
    pasteAtHalfHeight(whole, crop, left)
    left += crop.width
  }
  return whole
}
