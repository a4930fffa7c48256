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

/** What can be added to the plain view of our own network. Beside the second's opinion, its other views add nothing. */
export async function furtherOpinions(crop: GreyImage, { own, second }: Recognisers): Promise<Opinions> {
  if (second) return { own: [], second: await second.recognise(crop) }
  return { own: await Promise.all(otherViews.map((view) => own.recognise(crop, view))) }
}

/** Chooses for an entry whose bounds are final. Only doubtful ink is read again, since that costs several times as much. */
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
