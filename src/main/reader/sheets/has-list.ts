import { openDetector } from '../detect/detector.ts'
import { toGrey } from '../detect/grey.ts'
import { glance } from '../detect/scale.ts'
import { isWord } from '../detect/survey.ts'
import { toPhoto } from '../detect/view.ts'
import type { ColourImage } from '../image/image.ts'
import { depthIn, type Polygon } from './polygon.ts'

/** A name and one answer. They need not be clear: a stray sheet is seen and removed, and a lost list is not. */
const FEWEST_WORDS = 2

/** Whether there is writing beside the tray, whose outline is given in shares of the image's sides. */
export async function hasList(image: ColourImage, tray: Polygon): Promise<boolean> {
  const survey = await glance(toGrey(image), await openDetector())
  const words = survey.patches.filter((patch) => {
    const [x, y] = toPhoto(survey.view, patch.centre)
    return isWord(patch) && depthIn(tray, [x / image.width, y / image.height]) < 0
  })
  return words.length >= FEWEST_WORDS
}
