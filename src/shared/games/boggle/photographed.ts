/** How much shows round the dice in the straightened picture of a tray, in dice. */
export const trayMargin = 0.4

/** A die in a photo that the reader is not sure of. */
export interface DoubtfulDie {
  /** Counted by rows from 0. */
  die: number
  /** What it may show, likeliest first. */
  faces: string[]
}
