import { sizeOf } from '../../../shared/games/boggle/dice.ts'
import type { SeenDice } from './settle-dice.ts'

/** The same tray, seen from the next side of the table. */
function turned({ board, doubts }: SeenDice): SeenDice {
  const size = sizeOf(board)
  const from = board.map((_, die) => (size - 1 - (die % size)) * size + Math.floor(die / size))
  return {
    board: from.map((die) => board[die]!),
    doubts: doubts.map((doubt) => ({ ...doubt, die: from.indexOf(doubt.die) })),
  }
}

const isInDoubt = ({ doubts }: SeenDice, die: number): boolean => doubts.some((doubt) => doubt.die === die)

/** What is known once another photo, from any side, has settled the dice that it can. Nothing if it shows other dice. */
export function withSecondView(known: SeenDice, seen: SeenDice): SeenDice | undefined {
  if (known.board.length !== seen.board.length) return undefined
  const differing = (view: SeenDice) =>
    [...known.board.keys()].filter((die) => known.board[die] !== view.board[die])
  const views = [seen, turned(seen), turned(turned(seen)), turned(turned(turned(seen)))]
  const view = views.reduce((best, other) =>
    differing(other).length < differing(best).length ? other : best,
  )
  const open = differing(view)
  if (
    open.length > known.board.length / 2 ||
    open.some((die) => !isInDoubt(known, die) && !isInDoubt(view, die))
  )
    return undefined
  return {
    board: known.board.map((face, die) => (isInDoubt(view, die) ? face : view.board[die]!)),
    doubts: known.doubts.filter(({ die }) => isInDoubt(view, die)),
  }
}
