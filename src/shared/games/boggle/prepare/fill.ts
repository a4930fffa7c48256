import { pickOne, type Random } from '../../../chance.ts'
import type { Board } from '../../../round.ts'
import { blockedFace } from '../dice.ts'

export interface Filling {
  /** Faces to draw from, each as often as the language uses it. */
  bag: readonly string[]
  random: Random
  /** How good a board is to play. Minus infinity for one that must not be. */
  rate(board: Board): number
}

interface Filled {
  board: Board
  open: number[]
  rating: number
}

/** The boards to try, times their dice squared, which is about how the time to solve one grows. */
const effort = 150_000

function improve(from: Filled, tries: number, { bag, random, rate }: Filling): Filled {
  let best = from
  for (let left = tries; left > 0 && from.open.length > 0; left--) {
    const board = best.board.with(pickOne(from.open, random), pickOne(bag, random))
    const rating = rate(board)
    if (rating >= best.rating) best = { ...best, board, rating }
  }
  return best
}

/** A die at a time, so that the board is fit to play all along. */
function complete(draft: Board, { bag, random, rate }: Filling): Filled {
  const open = [...draft.keys()].filter((place) => draft[place] === blockedFace)
  const drawn = draft.map((face) => (face === blockedFace ? pickOne(bag, random) : face))
  if (rate(drawn) > -Infinity) return { board: drawn, open, rating: rate(drawn) }
  let board = draft
  for (const place of open) {
    const faces = new Set([drawn[place]!, ...Array.from({ length: 5 }, () => pickOne(bag, random)), ...bag])
    board =
      faces
        .values()
        .map((face) => board.with(place, face))
        .find((tried) => rate(tried) > -Infinity) ?? board
  }
  return { board, open, rating: rate(board) }
}

/** The best board that these drafts give, whose open places are blocked faces. */
export function fillBest(drafts: readonly Board[], filling: Filling): Board {
  const tries = Math.floor(effort / drafts[0]!.length ** 2)
  const [best] = drafts
    .slice(0, Math.ceil(tries / 30))
    .map((draft) => improve(complete(draft, filling), 12, filling))
    .sort((a, b) => b.rating - a.rating)
  return improve(best!, Math.floor(tries / 2), filling).board
}
