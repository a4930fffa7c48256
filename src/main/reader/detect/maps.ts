import type { GreyImage } from '../image/image.ts'

/** What lies where in a picture, as log-odds, with one cell for two pixels each way. */
export interface Maps {
  width: number
  height: number
  /** Writing, as against paper, ruling and the table. */
  ink: Float32Array
  /** A thin band through the middle of each word, which stays clear of its neighbours when their ink does not. */
  core: Float32Array
  /** Means something only on a core. */
  traitsAt(cell: number): CoreTraits
}

export interface CoreTraits {
  struck: number
  /** A list number, bullet or tick. */
  mark: number
  /** Typeset, or a letter on a die. */
  printed: number
  /** The cosine and sine of twice the writing's angle, which are the same upside down. */
  direction: [number, number]
}

/** Takes a picture whose sides are multiples of `SIDE_STEP`. */
export type Detector = (image: GreyImage) => Promise<Maps>

export const SIDE_STEP = 16
