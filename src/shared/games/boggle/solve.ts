import type { EditionName } from '../names.ts'
import type { Board } from '../../round.ts'
import { neighboursOf } from './dice.ts'
import { editionOf } from './editions.ts'
import { noNode, type Lexicon } from './lexicon.ts'
import { findPath } from './path.ts'
import { pointsFor } from './word.ts'

export interface BoardWord {
  /** As the dice spell it. */
  word: string
  /** As the language writes it, where that differs. */
  proper?: string
  points: number
  path: number[]
}

/**
 * A board of all E has astronomically many long chains. So past this many dice the search visits
 * each prefix once for each die, forgets which dice are in use, and checks what it finds afterwards.
 */
const exactDice = 7

/** Every word of the lexicon on the board, once each, in alphabetical order. */
export function solveBoard(
  board: Board,
  lexicon: Lexicon,
  { minLength, edition = editionOf(board) ?? 'boggle' }: { minLength: number; edition?: EditionName },
): BoardWord[] {
  const neighbours = neighboursOf(board)
  const used = new Uint8Array(board.length)
  const path: number[] = []
  const wordNodes = new Set<number>()
  const deepVisits = board.map(() => new Set<number>())
  const words: BoardWord[] = []

  function record(node: number): void {
    wordNodes.add(node)
    let word = ''
    for (const die of path) word += board[die]
    if (word.length < minLength) return
    const chain = new Set(path).size === path.length ? [...path] : findPath(board, word)
    if (!chain) return
    const proper = lexicon.spellingsOf?.(word)[0] ?? word
    words.push({
      word,
      ...(proper !== word && { proper }),
      points: pointsFor(word.length, edition),
      path: chain,
    })
  }

  function visit(die: number, from: number): void {
    const node = lexicon.step(from, board[die]!)
    if (node === noNode) return
    const exact = path.length < exactDice
    if (!exact) {
      if (deepVisits[die]!.has(node)) return
      deepVisits[die]!.add(node)
    }
    path.push(die)
    used[die]!++
    if (lexicon.isWord(node) && !wordNodes.has(node)) record(node)
    for (const next of neighbours[die]!) if (!exact || !used[next]) visit(next, node)
    used[die]!--
    path.pop()
  }

  for (let die = 0; die < board.length; die++) visit(die, lexicon.root)
  return words.sort((a, b) => (a.word < b.word ? -1 : 1))
}
