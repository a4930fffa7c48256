/** x, y, width and height in the pixels of the upright photo. */
export type Box = [x: number, y: number, width: number, height: number]

/** One text that a piece of ink may be. Empty text is ink that was crossed out. */
export interface Candidate {
  text: string
  /** The calibrated chance that it is what was written, before any other entry is considered. */
  chance: number
  /** The chance that the ink spells it, to a reader who knows no dictionary and no board. */
  ink: number
}

/** What the reader makes of one piece of ink. It is stored as it is, and never changed. */
export interface Reading {
  /** The best guess. Empty for ink that spells nothing. */
  text: string
  /** The next best guesses, best first. */
  alternatives: string[]
  /** The calibrated chance that `text` is what was written. */
  confidence: number
  /** False when it may well be something else. */
  sure: boolean
  /** Likeliest first. What their chances lack of 1 is the chance of none of them. Format 1 and Tesseract give none. */
  candidates?: Candidate[]
  /** It may be no entry, part of one or two of them, which no candidate says. Set it with `suspected`. */
  suspect?: boolean
  /** The writer crossed it out: not an entry, but shown so that it can be brought back. */
  crossedOut?: boolean
  /** With `crossedOut`: it is set aside as print, such as a heading or the dice, and not for a line through it. */
  printed?: boolean
  /** With `crossedOut`: it is set aside because it was on the paper in an earlier round. With `suspect`: it may have been. */
  earlier?: boolean
  /** An opaque, compact embedding of each character's ink, for recognising the same hand's look-alikes. */
  look?: string
  /** The version of the recogniser, then a plus and that of the second one if it was loaded. */
  model?: string
}

export interface PlacedReading extends Reading {
  box: Box
}

/** However clear its text, a person must say what this ink is. */
export const suspected = <R extends Reading>(reading: R): R => ({ ...reading, sure: false, suspect: true })

/** For ink that may be none of its candidates. They are only offered, since one key would score a best guess. */
export const withoutGuess = <R extends Reading>(reading: R): R => ({
  ...reading,
  text: '',
  alternatives: [reading.text, ...reading.alternatives].filter(Boolean),
  confidence: 0,
  sure: false,
})

/** The chance that the ink is none of its candidates. */
export const chanceOfNone = (candidates: readonly { chance: number }[]): number =>
  Math.max(0, 1 - candidates.reduce((sum, { chance }) => sum + chance, 0))

/** Players seldom miscopy a die, so a candidate whose digits lie together on the dice has been favoured by this much. */
export const onDiceOdds = 12
