import type { GreyImage } from '../image/image.ts'
import type { Frames, ShapedFrames } from '../recognise/frames.ts'
import { otherViews } from '../recognise/prepare.ts'
import type { Recogniser } from '../recognise/recogniser.ts'
import type { SecondRecogniser } from '../recognise/second-recogniser.ts'
import type { Choice, Decoder } from './decoder.ts'

export interface Recognisers {
  own: Recogniser
  second?: SecondRecogniser
}

/** Beyond these chances, more opinions do not change the outcome. */
const settled = 0.995
const settledByBoth = 0.98

/** Our own network's other looks at a crop. */
export const readOtherViews = (crop: GreyImage, own: Recogniser): Promise<Frames[]> =>
  Promise.all(otherViews.map((view) => own.recognise(crop, view)))

/** Chooses for an entry whose bounds are final. Each further opinion costs time, so it is sought only while doubt remains. */
export async function reconsider(
  crop: GreyImage,
  frames: ShapedFrames,
  first: Choice,
  { own, second }: Recognisers,
  decoder: Decoder,
): Promise<Choice> {
  if (first.kind === 'mark' || first.confidence >= settled || frames.count === 0) return first
  const bySecond = await second?.recognise(crop)
  const byBoth = bySecond && decoder.choose(frames, { second: bySecond })
  if (byBoth && byBoth.confidence >= settledByBoth) return byBoth
  return decoder.choose(frames, { own: await readOtherViews(crop, own), second: bySecond })
}
