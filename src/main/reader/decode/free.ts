import { alphabet } from '../recognise/alphabet.ts'
import type { Frames } from '../recognise/frames.ts'

export interface FreeReading {
  text: string
  /** The log-probability of the likeliest path through the frames. */
  score: number
  /** For each character, its first frame and the frame after its last. */
  spans: [start: number, end: number][]
}

const unmarked = alphabet.normalize('NFD').replace(/\p{M}/gu, '').replace('ß', 's')

/** What the ink says to a reader who knows nothing of the game or its language, and so reads no accents. */
export function freeReading({ count, chances }: Frames): FreeReading {
  const reading: FreeReading = { text: '', score: 0, spans: [] }
  let before = 0
  for (let t = 0; t < count; t++) {
    const frame = t * alphabet.length
    let best = 0
    for (let one = 1; one < alphabet.length; one++)
      if (chances[frame + one]! > chances[frame + best]!) best = one
    reading.score += Math.log(chances[frame + best]!)
    if (best !== 0 && best === before) reading.spans.at(-1)![1]++
    else if (best !== 0) {
      reading.text += unmarked[best]
      reading.spans.push([t, t + 1])
    }
    before = best
  }
  return reading
}
