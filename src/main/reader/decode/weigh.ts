import { onDiceOdds } from '../../../shared/reading.ts'
import type { Frames } from '../recognise/frames.ts'
import type { Weights } from '../recognise/manifest.ts'
import { freeReading } from './free.ts'
import { foldFrames, makeScorer, type Folding, type Lattice } from './lattice.ts'

/** How much of each thing that the calibration weighs a candidate has. */
export type Features = Record<string, number>

/** What one game knows about its entries. */
export interface Idiom {
  kind: 'words' | 'sums'
  folding: Folding
  /** Matches a list number or bullet at the start of a free reading. */
  leadingMark: RegExp
  /** Matches a free reading that is no entry at all. */
  onlyMark: RegExp
  propose(lattice: Lattice): string[]
  /** Every way to write the same entry, such as BAER and BÄR. They all give the same list. */
  writingsOf(text: string): string[]
  /** What makes a player less likely to write this than the plainest answer. */
  oddities(text: string): Features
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
   * `miscounted` is how many characters more or fewer it has than the text that fits the ink best.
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
function latticesOf(frames: Frames, idiom: Idiom): Lattice[] {
  const { text, spans } = freeReading(frames)
  const mark = idiom.leadingMark.exec(text)?.[0]
  const starts = mark && mark.length < text.length ? [0, spans[mark.length - 1]![1]] : [0]
  return starts.map((start) => foldFrames(frames, idiom.folding, start))
}

/** A network that is blind to a hand must not have a veto, so no view counts for less than this. */
const worstView = -40

/** Gives the log-probability that the ink is any of some texts. */
function averageScorer(views: Lattice[][]): (texts: string[]) => number {
  const scorers = views.map((lattices) => lattices.map(makeScorer))
  const inView = (texts: string[], view: (typeof scorers)[number]): number =>
    Math.max(worstView, ...view.map((score, i) => score(...texts) + (i > 0 ? markCost : 0)))
  return (texts) => scorers.reduce((sum, view) => sum + inView(texts, view) / scorers.length, 0)
}

/**
 * The second network's share of the say. It is not fitted, because every left-out writer is of a collection that our
 * own network learnt from, which flatters ours. On a collection that neither had seen, the fit was about even.
 */
const secondShare = 0.45

/** Every text that either network proposes, scored by both. */
export function gather(opinions: Opinions, idiom: Idiom): Hypothesis[] {
  const own = opinions.own.map((frames) => latticesOf(frames, idiom))
  const second = opinions.second ? [latticesOf(opinions.second, idiom)] : []
  const [byOwn, bySecond] = [averageScorer(own), averageScorer(second)]
  const share = opinions.second ? secondShare : 0
  const proposed = Array.from(new Set([...own, ...second].flat().flatMap(idiom.propose)), idiom.writingsOf)
  const entries = new Map(proposed.map((writings) => [writings[0], writings]))
  const hypotheses = Array.from(entries.values(), (writings): Hypothesis => {
    const text = writings.reduce((best, one) => (byOwn([one]) > byOwn([best]) ? one : best))
    const [a, b] = [Math.min(0, byOwn(writings)), Math.min(0, bySecond(writings))]
    const ink = (1 - share) * a + share * b
    const softInk = -(1 - share) * Math.log1p(-a) - share * Math.log1p(-b)
    return { text, features: { ink, softInk, letter: text.length, ...idiom.oddities(text) } }
  })
  return againstClearest(hypotheses)
}

/** In log-odds, the most that a sum's form can tell against the text that fits the ink best. */
const mostSayOfForm = Math.log(onDiceOdds)

/** Length and form choose among the texts. They say nothing about whether the ink is any of them. */
function againstClearest(hypotheses: Hypothesis[]): Hypothesis[] {
  const byInk = hypotheses.toSorted((a, b) => b.features.ink - a.features.ink)
  // A sum without its list number is as clear as with it.
  const [clearest] = byInk
    .filter(({ features }) => features.ink >= byInk[0]!.features.ink + 1.1 * markCost)
    .sort((a, b) => (b.features.form ?? 0) - (a.features.form ?? 0))
  const rivals = hypotheses.filter(({ features }) => !features.illFormed)
  const { letter = 0, form = 0, illFormed = 0 } = clearest?.features ?? ({} as Features)
  const lifted = Math.max(form, ...rivals.map(({ features }) => (features.form ?? 0) - mostSayOfForm))
  return hypotheses.map((one) => ({
    text: one.text,
    features: {
      ...one.features,
      letter: one.features.letter! - letter,
      miscounted: Math.abs(one.features.letter! - letter),
      form: one === clearest ? 0 : (one.features.form ?? 0) - lifted,
      illFormed: (one.features.illFormed ?? 0) - illFormed,
    },
  }))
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
