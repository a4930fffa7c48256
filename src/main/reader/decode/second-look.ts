import type { GreyImage } from '../image/image.ts'
import { otherViews } from '../recognise/prepare.ts'
import type { Frames, Recogniser } from '../recognise/recogniser.ts'
import type { Choice, Decoder } from './decoder.ts'

/** Beyond this, other views do not change the outcome. */
const settled = 0.995

/** Chooses for an entry whose bounds are final. Doubtful ink is read again in other views, which triples its cost. */
export async function chooseWithCare(
  crop: GreyImage,
  frames: Frames,
  first: Choice,
  { recogniser, decoder }: { recogniser: Recogniser; decoder: Decoder },
): Promise<Choice> {
  if (first.kind === 'mark' || first.confidence >= settled || frames.count === 0) return first
  const views = []
  for (const view of otherViews) views.push(await recogniser.recognise(crop, view))
  return decoder.choose(frames, ...views)
}
