import { glyphBits } from '../../../shared/glyphs.ts'

/** What a network sees in each narrow slice of a crop, from left to right. */
export interface Frames {
  count: number
  /** For each frame, the probability of each class of the alphabet. */
  chances: Float32Array
}

/** Our own network also describes the ink. */
export interface ShapedFrames extends Frames {
  /** For each frame, `shapeSize` numbers. */
  shapes: Float32Array
}

export const shapeSize = glyphBits
