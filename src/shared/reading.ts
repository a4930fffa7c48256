/** x, y, width and height in the pixels of the upright photo. */
export type Box = [x: number, y: number, width: number, height: number]

/** What the reader makes of one piece of ink. */
export interface Reading {
  /** The best guess. Empty for ink that spells nothing. */
  text: string
  /** The next best guesses, best first. */
  alternatives: string[]
  /** The calibrated chance that `text` is what was written. */
  confidence: number
  /** False when a person must look. */
  sure: boolean
  /** The writer crossed it out: not an entry, but shown so that it can be brought back. */
  crossedOut?: boolean
  /** An opaque, compact record of how the ink looked, for carrying a correction to its look-alikes. */
  look?: string
}

export interface PlacedReading extends Reading {
  box: Box
}
