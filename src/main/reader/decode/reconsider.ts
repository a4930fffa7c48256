import type { GreyImage } from '../image/image.ts'
import type { ShapedFrames } from '../recognise/frames.ts'
import { otherViews } from '../recognise/prepare.ts'
import type { Recogniser } from '../recognise/recogniser.ts'
import type { SecondRecogniser } from '../recognise/second-recogniser.ts'
import type { Choice, Decoder } from './decoder.ts'
import type { Opinions } from './weigh.ts'

export interface Recognisers {
  own: Recogniser
  second?: SecondRecogniser
}

/** Beyond this, more opinions do not change the outcome. */
const settled = 0.995

/** All that the networks can add to the plain view of our own. */
export async function furtherOpinions(crop: GreyImage, { own, second }: Recognisers): Promise<Opinions> {
  const [bySecond, byOwn] = await Promise.all([
    second?.recognise(crop),
    Promise.all(otherViews.map((view) => own.recognise(crop, view))),
  ])
  return { own: byOwn, second: bySecond }
}

/** Chooses for an entry whose bounds are final. Only doubtful ink is read again, since that costs ten times as much. */
export async function reconsider(
  crop: GreyImage,
  frames: ShapedFrames,
  first: Choice,
  recognisers: Recognisers,
  decoder: Decoder,
): Promise<Choice> {
  if (first.kind === 'mark' || first.confidence >= settled || frames.count === 0) return first
  return decoder.choose(frames, await furtherOpinions(crop, recognisers))
}
