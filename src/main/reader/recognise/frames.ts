/** What the network sees in each narrow slice of a crop, from left to right. */
export interface Frames {
  count: number
  /** For each frame, the probability of each class of the alphabet. */
  chances: Float32Array
  /** For each frame, `shapeSize` numbers that describe the ink there. */
  shapes: Float32Array
}

export const shapeSize = 256
