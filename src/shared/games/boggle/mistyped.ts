import { possibleFaces } from '../../languages/registry.ts'
import { spellOnDice } from '../../languages/spelling.ts'
import type { Board, BoggleSetup, Round } from '../../round.ts'
import { neighboursOf, showFace, showPlace } from './dice.ts'
import type { Lexicon } from './lexicon.ts'
import { traceWord } from './path.ts'
import { message, type Message } from '../../messages/message.ts'

export interface SuspectDie {
  index: number
  /** What the die probably shows. */
  face: string
  /** The words that the change would put on the board. */
  words: string[]
}

/** Among many words, three near misses meet at one die by chance. */
const fewestWords = (written: number): number => (written > 30 ? 4 : 3)
/** Ordinary near misses fail all over the board, so no one change mends this share of them. */
const leastShare = 0.35
/** A wrong face is in hardly anyone's words, so each word that needs it outweighs several that do not. */
const lossWeight = 4
const stepsPerWord = 5000

/** Calls `mends` for each change of one die that lets a chain spell the word. */
function findChanges(
  board: Board,
  word: string,
  faces: string[],
  mends: (index: number, face: string) => void,
): void {
  const neighbours = neighboursOf(board)
  const facesAt = Array.from(word, (_, at) => faces.filter((face) => word.startsWith(face, at)))
  const used = new Set<number>()
  let steps = stepsPerWord

  function visit(die: number, at: number, change?: [number, string]): void {
    if (used.has(die) || steps <= 0) return
    used.add(die)
    for (const face of facesAt[at] ?? []) {
      if (change && face !== board[die]) continue
      steps--
      const changed: typeof change = face === board[die] ? change : [die, face]
      if (at + face.length < word.length)
        for (const next of neighbours[die]!) visit(next, at + face.length, changed)
      else if (changed) mends(...changed)
    }
    used.delete(die)
  }

  for (const die of board.keys()) visit(die, 0)
}

/** The one die that, changed, would put several of the players' words on the board. */
export function suspectDie(
  { board, edition, language = 'en' }: BoggleSetup,
  words: Iterable<string>,
  lexicon: Lexicon,
): SuspectDie | undefined {
  const real = [...new Set(Array.from(words, (word) => spellOnDice(word, language)))].filter(
    (word) => word.length >= 3 && lexicon.has(word),
  )
  const traced = real.map((word) => ({ word, ...traceWord(board, word, false) }))
  const offBoard = traced.filter(({ outcome }) => outcome === 'absent')
  const needed = Math.max(fewestWords(real.length), leastShare * offBoard.length)
  if (offBoard.length < needed) return undefined

  const faces = [...new Set([...possibleFaces(language, edition), ...board])]
  const changes = new Map<string, SuspectDie>()
  for (const { word } of offBoard) {
    findChanges(board, word, faces, (index, face) => {
      const change = changes.get(face + index) ?? { index, face, words: [] }
      changes.set(face + index, change)
      if (change.words.at(-1) !== word) change.words.push(word)
    })
  }

  function support({ index, face, words: gained }: SuspectDie): number {
    const changed = board.with(index, face)
    const lost = traced.filter(
      ({ word, outcome, path }) =>
        outcome === 'found' && path.includes(index) && traceWord(changed, word, false).outcome !== 'found',
    )
    return gained.length - lossWeight * lost.length
  }

  return [...changes.values()]
    .filter((change) => change.words.length >= needed)
    .map((change) => ({ change, support: support(change) }))
    .filter(({ support }) => support >= fewestWords(real.length))
    .sort((a, b) => b.support - a.support)[0]?.change
}

const wordsShown = 5

export function mistypedWarning(
  { setup, players }: Round<BoggleSetup>,
  lexicon: Lexicon,
): Message | undefined {
  const words = players.flatMap(({ entries }) => entries.map(({ text }) => text))
  const suspect = suspectDie(setup, words, lexicon)
  if (!suspect) return undefined
  const { index, face, words: mended } = suspect
  return message('boggle.mistypedDie', {
    place: showPlace(setup.board, index),
    face: showFace(face),
    words: mended.length,
    examples: mended.slice(0, wordsShown).map((word) => word.toUpperCase()),
  })
}
