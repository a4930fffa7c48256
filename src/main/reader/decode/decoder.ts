import { leadOf } from '../../../shared/doubts/lead.ts'
import { chanceOfNone, withoutGuess, type Candidate, type Reading } from '../../../shared/reading.ts'
import type { Task } from '../reader.ts'
import { alphabet, crossedOut } from '../recognise/alphabet.ts'
import type { Frames, ShapedFrames } from '../recognise/frames.ts'
import { manifests } from '../recognise/manifest.ts'
import { makeEmbedding } from './embedding.ts'
import { freeReading } from './free.ts'
import { foldFrames } from './lattice.ts'
import { sumIdiom } from './sums.ts'
import { gather, logOdds, weigh, type Idiom, type Opinions, type Weighed } from './weigh.ts'
import { wordIdiom } from './words.ts'

export interface Choice extends Reading {
  /** The log-probability of the reading, at most 0 and low for junk. Add them to compare ways of splitting. */
  score: number
  /** A `mark` is surely only a list number, a bullet or a tick. */
  kind: 'entry' | 'mark'
  /** The text is a legal answer, but more likely than not the ink is none of the candidates. */
  isFarFetched?: boolean
}

export interface Decoder {
  /** `more` are further views of the same crop. */
  choose(frames: ShapedFrames, more?: Partial<Opinions>): Choice
}

const alternativeCount = 4
const kept = { most: 12, leastChance: 1e-4 }
const surelyMark = Math.log(0.5)
const strike = { possible: 0.1, likely: 0.6 }
const nothing: Choice = { text: '', alternatives: [], confidence: 0, sure: false, score: -20, kind: 'entry' }

/**
 * Softens the last word on doubtful ink where no second model checks ours. The odds were fitted on hands like those
 * that it learnt from, and it is too sure of stranger ones. The order of the guesses stays.
 */
const loneTemperature = 1.2

function chanceOfStrike({ count, chances }: Frames): number {
  let clean = 1
  for (let t = 0; t < count; t++) clean *= 1 - chances[t * alphabet.length + alphabet.indexOf(crossedOut)]!
  return 1 - clean
}

/** Downwards, so that chances never add up to more than 1. */
const rounded = (chance: number): number => Math.floor(chance * 1e5) / 1e5

function candidatesOf(weighed: Weighed[], lead: Weighed, struck: number): Candidate[] {
  const isKept = (one: Weighed, at: number): boolean =>
    one === lead || at <= alternativeCount || (at < kept.most && one.chance >= kept.leastChance)
  const texts = weighed
    .filter(isKept)
    .map(({ text, chance, ink }) => ({ text, chance: rounded(chance * (1 - struck)), ink: rounded(ink) }))
  const noEntry = struck >= kept.leastChance ? [{ text: '', chance: rounded(struck), ink: 0 }] : []
  return [...texts, ...noEntry].sort((a, b) => b.chance - a.chance)
}

function choose(frames: ShapedFrames, more: Partial<Opinions>, idiom: Idiom): Choice {
  if (frames.count === 0) return nothing
  const free = freeReading(frames)
  if (idiom.onlyMark.test(free.text) && free.score >= surelyMark) {
    return { ...nothing, text: free.text, confidence: Math.exp(free.score), score: free.score, kind: 'mark' }
  }

  const [own, second] = [[frames, ...(more.own ?? [])], more.second]
  const { calibration } = second ? manifests.second : manifests.own
  const weights = calibration[idiom.kind]
  const weighed = weigh(gather({ own, second }, idiom), weights, more.own && !second ? loneTemperature : 1)
  const lead = leadOf(weighed)
  if (!lead) return nothing
  const struck = own.reduce((sum, view) => sum + chanceOfStrike(view), 0) / own.length
  const rivals = weighed.filter((one) => one !== lead)
  return {
    text: lead.text,
    alternatives: rivals.slice(0, alternativeCount).map(({ text }) => text),
    confidence: lead.chance * (1 - struck),
    sure: struck < strike.possible && idiom.isSure(lead, weighed, calibration.sureFrom),
    candidates: candidatesOf(weighed, lead, struck),
    look: makeEmbedding(lead.text, foldFrames(frames, idiom.folding), frames),
    kind: 'entry',
    score: Math.min(0, lead.features.ink + logOdds(idiom.oddities(lead.text), weights) / 2),
    isFarFetched: chanceOfNone(weighed) > 0.5 && idiom.isLegal(lead.text),
    ...(struck >= strike.likely && { crossedOut: true, score: Math.log(struck) - 2 }),
  }
}

const idiomOf = (task: Task): Idiom => (task.kind === 'words' ? wordIdiom(task) : sumIdiom(task))

export function makeDecoder(task: Task): Decoder {
  const idiom = idiomOf(task)
  return { choose: (frames, more = {}) => choose(frames, more, idiom) }
}

/** Only what a `Reading` holds. */
export function readingOf(choice: Choice): Reading {
  const { text, alternatives, confidence, sure, candidates, crossedOut, look, isFarFetched } = choice
  const reading = {
    text,
    alternatives,
    confidence,
    sure,
    ...(candidates && { candidates }),
    ...(crossedOut && { crossedOut }),
    ...(look && { look }),
  }
  return isFarFetched ? withoutGuess(reading) : reading
}
