import type { Board } from '../../round.ts'
import { blockedFace, showFace, showPlace } from './dice.ts'
import type { Trace } from './path.ts'

const namesShown = 4

export function sharedReason(names: readonly string[]): string {
  const listed =
    names.length > namesShown
      ? [...names.slice(0, namesShown - 1), `${names.length - namesShown + 1} others`]
      : names
  const allButLast = listed.slice(0, -1).join(', ')
  return `Also found by ${allButLast && `${allButLast} and `}${listed.at(-1)}`
}

export function tooShortReason(length: number, minLength: number, handicapped?: string): string {
  const has = length === 0 ? 'No letters' : `Only ${length} ${length === 1 ? 'letter' : 'letters'}`
  return `${has}: ${handicapped ?? 'a word'} needs at least ${minLength}`
}

function nameDie(board: Board, die: number): string {
  const face = board[die]!
  if (board.indexOf(face) === board.lastIndexOf(face)) return `the ${showFace(face)}`
  return `the ${showFace(face)} in ${showPlace(board, die)}`
}

/** Says where the chain breaks, or which die is needed twice. */
export function offBoardReason(board: Board, word: string, { path, neededTwice }: Trace): string {
  const supply = board.filter((face) => face !== blockedFace).join('')
  const missing = [...word].find((letter) => !supply.includes(letter))
  if (missing) return `There is no ${missing.toUpperCase()} on the board`
  if (neededTwice !== undefined) return `It needs ${nameDie(board, neededTwice)} twice`

  const spelt = path.map((die) => board[die]).join('')
  const letter = word.charAt(spelt.length)
  const wanted = board.find((face) => word.startsWith(face, spelt.length))
  const last = path.at(-1)
  if (wanted === undefined || last === undefined) {
    const pair = board.find((face) => face.includes(letter)) ?? letter
    return `The ${showFace(pair)} die is both its letters, and gives no lone ${letter.toUpperCase()}`
  }
  return `The chain breaks after ${spelt.toUpperCase()}: no ${showFace(wanted)} touches ${nameDie(board, last)}`
}
