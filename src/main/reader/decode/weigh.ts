import type { Frames } from '../recognise/frames.ts'
import type { Weights } from '../recognise/manifest.ts'
import { freeReading } from './free.ts'
import { foldFrames, makeScorer, type Folding, type Lattice } from './lattice.ts'

/** How much of each thing that the calibration weighs a candidate has. */
export type Features = Record<string, number>

/** What one game knows about its entries. */
export interface Language {
  kind: 'words' | 'sums'
  folding: Folding
  /** Matches a list number or bullet at the start of a free reading. */
  leadingMark: RegExp
  /** Matches a free reading that is no entry at all. */
  onlyMark: RegExp
  propose(lattice: Lattice): string[]
  /** What makes a player less likely to write this than the plainest answer. */
  oddities(text: string): Features
  /** The best guess, from candidates in order of chance. */
  lead(all: Weighed[]): Weighed | undefined
  isLegal(text: string): boolean
  /** Whether the lead needs no look. */
  isSure(lead: Weighed, all: Weighed[], sureFrom: number): boolean
}

/** Our own network's frames for one or more views of a crop, and the second network's. */
export interface Opinions {
  own: Frames[]
  second?: Frames
}

/** A text, and all that speaks for or against it. */
export interface Hypothesis {
  text: string
  /**
   * `ink` is the networks' log-probability of the text. `softInk` falls ever more slowly, since a network that errs
   * often errs by far. `letter` is the length, since a network would rather drop a doubtful character than name it.
   */
  features: Features & { ink: number }
}

export interface Weighed extends Hypothesis {
  chance: number
  /** The probability of the text by the networks alone. */
  ink: number
}

/** The log-probability that an entry comes with a list number. */
const markCost = -1

/** The whole crop, and the crop without what may be a list number. The scores choose between them. */
function latticesOf(frames: Frames, language: Language): Lattice[] {
  const { text, spans } = freeReading(frames)
  const mark = language.leadingMark.exec(text)?.[0]
  const starts = mark && mark.length < text.length ? [0, spans[mark.length - 1]![1]] : [0]
  return starts.map((start) => foldFrames(frames, language.folding, start))
}

/** A network that is blind to a hand must not have a veto, so no view counts for less than this. */
const worstView = -40

function averageScorer(views: Lattice[][]): (text: string) => number {
  const scorers = views.map((lattices) => lattices.map(makeScorer))
  const inView = (text: string, view: (typeof scorers)[number]): number =>
    Math.max(worstView, ...view.map((score, i) => score(text) + (i > 0 ? markCost : 0)))
  return (text) => scorers.reduce((sum, view) => sum + inView(text, view) / scorers.length, 0)
}

/**
 * The second network's share of the say. It is not fitted, because every left-out writer is of a collection that our
 * own network learnt from, which flatters ours. On a collection that neither had seen, the fit was about even.
 */
const secondShare = 0.45

/** Every text that either network proposes, scored by both. */
export function gather(opinions: Opinions, language: Language): Hypothesis[] {
  const own = opinions.own.map((frames) => latticesOf(frames, language))
  const second = opinions.second ? [latticesOf(opinions.second, language)] : []
  const [byOwn, bySecond] = [averageScorer(own), averageScorer(second)]
  const share = opinions.second ? secondShare : 0
  const hypotheses = Array.from(
    new Set([...own, ...second].flat().flatMap(language.propose)),
    (text): Hypothesis => {
      const [a, b] = [Math.min(0, byOwn(text)), Math.min(0, bySecond(text))]
      const ink = (1 - share) * a + share * b
      const softInk = -(1 - share) * Math.log1p(-a) - share * Math.log1p(-b)
      return { text, features: { ink, softInk, letter: text.length, ...language.oddities(text) } }
    },
  )
  // Length and form choose among the texts. They say nothing about whether the ink is any of them.
  const { letter = 0, form = 0 } =
    hypotheses.toSorted((a, b) => b.features.ink - a.features.ink)[0]?.features ?? ({} as Features)
  for (const { features } of hypotheses)
    Object.assign(features, { letter: features.letter! - letter, form: (features.form ?? 0) - form })
  return hypotheses
}

export function logOdds(features: Features, weights: Weights): number {
  let sum = 0
  for (const name in features) sum += features[name]! * (weights[name] ?? 0)
  return sum
}

/** Bayes' rule, likeliest first. Where every text fits the ink poorly, most of the chance is left over. */
export function weigh(hypotheses: Hypothesis[], weights: Weights, temperature = 1): Weighed[] {
  const odds = hypotheses.map(({ features }) =>
    Math.exp((logOdds(features, weights) - weights.none!) / temperature),
  )
  const total = odds.reduce((sum, one) => sum + one, 1)
  return hypotheses
    .map(({ text, features }, i) => ({
      text,
      features,
      chance: odds[i]! / total,
      ink: Math.exp(features.ink),
    }))
    .sort((a, b) => b.chance - a.chance)
}
