import type { Frames } from '../recognise/frames.ts'
import { freeReading } from './free.ts'
import { foldFrames, makeScorer, type Folding, type Lattice } from './lattice.ts'

/** Turns the network's log-probabilities into honest ones. */
export interface Scale {
  /** Above 1, it softens a network that is too sure of itself. */
  temperature: number
  /** Added for each character, since the network would rather drop a doubtful one than name it. */
  bonus: number
}

/** What one game knows about its entries. */
export interface Game {
  folding: Folding
  /** Matches a list number or bullet at the start of a free reading. */
  leadingMark: RegExp
  /** Matches a free reading that is no entry at all. */
  onlyMark: RegExp
  propose(lattice: Lattice): string[]
  /** How much likelier than others a player is to write this, as a logarithm of at most 0. */
  prior(text: string): number
  scale: Scale
  /** Ink with this log-probability leads whatever its prior, since one key accepts a first guess. */
  clearFrom?: number
  /** Whether the first candidate needs no look. */
  isSure(candidates: Candidate[]): boolean
}

export interface Candidate {
  text: string
  /** The log-probability of the text by the ink alone. */
  ink: number
  /** Its share of the belief in all the candidates. */
  chance: number
}

/** The log-probability that an entry comes with a list number. */
const markCost = -1

/** The whole crop, and the crop without what may be a list number. The scores choose between them. */
export function latticesOf(frames: Frames, game: Game): Lattice[] {
  const { text, spans } = freeReading(frames)
  const mark = game.leadingMark.exec(text)?.[0]
  const starts = mark && mark.length < text.length ? [0, spans[mark.length - 1]![1]] : [0]
  return starts.map((start) => foldFrames(frames, game.folding, start))
}

function scorerOf(lattices: Lattice[]): (text: string) => number {
  const scorers = lattices.map(makeScorer)
  return (text) => Math.max(...scorers.map((score, i) => score(text) + (i > 0 ? markCost : 0)))
}

/** Every reading worth a thought, scored by the ink in all the views of one crop. */
export function gather(views: Lattice[][], game: Game): Omit<Candidate, 'chance'>[] {
  const scorers = views.map(scorerOf)
  return Array.from(new Set(views.flat().flatMap(game.propose)), (text) => ({
    text,
    ink: scorers.reduce((sum, score) => sum + score(text), 0) / scorers.length,
  }))
}

/** Bayes' rule: best first. */
export function weigh(texts: Omit<Candidate, 'chance'>[], game: Game): Candidate[] {
  const { temperature, bonus } = game.scale
  const weights = texts.map(({ text, ink }) => ink / temperature + bonus * text.length + game.prior(text))
  const isClear = ({ ink }: Candidate): number => Number(ink >= (game.clearFrom ?? Infinity))
  const most = Math.max(...weights)
  const total = weights.reduce((sum, weight) => sum + Math.exp(weight - most), 0)
  return texts
    .map((text, i) => ({ ...text, chance: Math.exp(weights[i]! - most) / total }))
    .sort((a, b) => isClear(b) - isClear(a) || b.chance - a.chance)
}
