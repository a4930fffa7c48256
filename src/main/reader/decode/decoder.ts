import type { Reading } from '../../../shared/reading.ts'
import type { Task } from '../reader.ts'
import { alphabet, crossedOut } from '../recognise/alphabet.ts'
import type { Frames } from '../recognise/frames.ts'
import { freeReading } from './free.ts'
import { makeEmbedding } from './embedding.ts'
import { sumGame } from './sums.ts'
import { gather, latticesOf, weigh, type Game } from './weigh.ts'
import { wordGame } from './words.ts'

export interface Choice extends Reading {
  /** The log-probability of the reading, at most 0 and low for junk. Add them to compare ways of splitting. */
  score: number
  /** A `mark` is surely only a list number, a bullet or a tick. */
  kind: 'entry' | 'mark'
}

export interface Decoder {
  /** Further frames are other views of the same crop. */
  choose(frames: Frames, ...otherViews: Frames[]): Choice
}

const alternativeCount = 4
const surelyMark = Math.log(0.5)
const strike = { possible: 0.1, likely: 0.6 }
const nothing: Choice = { text: '', alternatives: [], confidence: 0, sure: false, score: -20, kind: 'entry' }

function chanceOfStrike({ count, chances }: Frames): number {
  let clean = 1
  for (let t = 0; t < count; t++) clean *= 1 - chances[t * alphabet.length + alphabet.indexOf(crossedOut)]!
  return 1 - clean
}

function choose(views: Frames[], game: Game): Choice {
  const frames = views[0]!
  if (frames.count === 0) return nothing
  const free = freeReading(frames)
  if (game.onlyMark.test(free.text) && free.score >= surelyMark) {
    return { ...nothing, text: free.text, confidence: Math.exp(free.score), score: free.score, kind: 'mark' }
  }

  const lattices = views.map((view) => latticesOf(view, game))
  const candidates = weigh(gather(lattices, game), game)
  const [best, ...rivals] = candidates
  if (!best) return nothing
  const struck = views.reduce((sum, view) => sum + chanceOfStrike(view), 0) / views.length
  const sure = struck < strike.possible && game.isSure(candidates)
  return {
    text: best.text,
    alternatives: rivals.slice(0, alternativeCount).map(({ text }) => text),
    confidence: best.chance * (1 - struck),
    sure,
    candidates: candidates.slice(0, 8).map(({ text, chance, ink }) => ({
      text,
      chance: chance * (1 - struck) * (best.ink < -8 ? 0.5 : 1),
      ink: Math.min(1, Math.exp(ink)),
    })),
    kind: 'entry',
    score: Math.min(0, best.ink + game.prior(best.text) / 2),
    look: makeEmbedding(best.text, lattices[0]![0]!, frames),
    ...(struck >= strike.likely && { crossedOut: true, score: Math.log(struck) - 2 }),
  }
}

export const gameOf = (task: Task): Game => (task.kind === 'words' ? wordGame(task) : sumGame(task))

export function makeDecoder(task: Task): Decoder {
  const game = gameOf(task)
  return { choose: (...views) => choose(views, game) }
}
