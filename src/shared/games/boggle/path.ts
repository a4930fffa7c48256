import type { Board } from '../../round.ts'
import { blockedFace, neighboursOf } from './dice.ts'

export interface Trace {
  /** `undecided` needs a board and a word made of very few different letters. */
  outcome: 'found' | 'absent' | 'undecided'
  /** The chain, or the longest beginning of one. */
  path: number[]
  /** The die of `path` that the next letter would need again. */
  neededTwice?: number
}

// Finding a chain is exponential on a board of all E, so every search is bounded.
const quickSteps = 2000
const patientSteps = 500_000

type Fits = (die: number, at: number) => boolean

const fitsOf =
  (board: Board, word: string): Fits =>
  (die, at) =>
    board[die] !== blockedFace && word.startsWith(board[die]!, at)

function search(board: Board, word: string, fits: Fits, steps: number): Trace {
  const neighbours = neighboursOf(board)
  const path: number[] = []
  const best: Trace = { outcome: 'absent', path: [] }
  let bestLength = 0

  function note(at: number, last: number): void {
    if (at < bestLength || (at === bestLength && best.neededTwice !== undefined)) return
    const twice = path.find((die) => fits(die, at) && (die === last || neighbours[last]!.includes(die)))
    if (at === bestLength && twice === undefined) return
    bestLength = at
    best.path = [...path]
    best.neededTwice = twice
  }

  function visit(die: number, from: number): boolean {
    if (!fits(die, from) || path.includes(die) || steps-- <= 0) return false
    const at = from + board[die]!.length
    path.push(die)
    if (at === word.length) return true
    for (const next of neighbours[die]!) if (visit(next, at)) return true
    note(at, die)
    path.pop()
    return false
  }

  for (let die = 0; die < board.length; die++) if (visit(die, 0)) return { outcome: 'found', path }
  return steps < 0 ? { ...best, outcome: 'undecided' } : best
}

function hasEnoughLetters(board: Board, word: string): boolean {
  const supply = board.join('')
  return [...new Set(word)].every((letter) => word.split(letter).length <= supply.split(letter).length)
}

/** Keeps only the steps from which the word could be finished if dice might be used again. */
function hopefulFits(board: Board, word: string): Fits {
  const fits = fitsOf(board, word)
  const neighbours = neighboursOf(board)
  const hopeful: boolean[][] = []
  for (let at = word.length - 1; at >= 0; at--) {
    hopeful[at] = board.map((face, die) => {
      const after = hopeful[at + face.length]
      return fits(die, at) && (!after || neighbours[die]!.some((next) => after[next]))
    })
  }
  return (die, at) => hopeful[at]![die]!
}

/** Follows a folded word over the board. Only a word that could score is worth a `patient` search. */
export function traceWord(board: Board, word: string, patient = true): Trace {
  const quick = search(board, word, fitsOf(board, word), quickSteps)
  if (quick.outcome !== 'undecided') return quick
  if (!hasEnoughLetters(board, word)) return { ...quick, outcome: 'absent' }
  const second = search(board, word, hopefulFits(board, word), patient ? patientSteps : quickSteps)
  return second.outcome === 'found' ? second : { ...quick, outcome: second.outcome }
}

/** The dice that spell a folded word, counted by rows from 0. */
export function findPath(board: Board, word: string): number[] | undefined {
  const { outcome, path } = traceWord(board, word)
  return outcome === 'found' ? path : undefined
}
