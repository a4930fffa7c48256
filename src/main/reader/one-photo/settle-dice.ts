import type { Lexicon } from '../../../shared/games/boggle/lexicon.ts'
import { traceWord } from '../../../shared/games/boggle/path.ts'
import type { DoubtfulDie } from '../../../shared/games/boggle/photographed.ts'
import type { LanguageName } from '../../../shared/languages/names.ts'
import { spellOnDice } from '../../../shared/languages/spelling.ts'
import type { Reading } from '../../../shared/reading.ts'
import type { Board } from '../../../shared/round.ts'

export interface SeenDice {
  board: Board
  doubts: DoubtfulDie[]
}

/** A reading, or a typed word as a sure one. */
type Written = Pick<Reading, 'text' | 'sure' | 'candidates' | 'crossedOut'>

/** The words that must need a face: fewer for the face that the photo also favours, since a near miss can need any. */
const NEEDED = { seen: 2, other: 3 }
/** A word that needs a rival face outweighs this many. */
const RIVAL_WEIGHT = 3
const SHORTEST = 3

/** By the ink alone, because the reader's best guess leans towards the very board that is in doubt. */
function writtenWord({ candidates, text, sure }: Written): string | undefined {
  return candidates ? candidates.find(({ ink }) => ink > 0.5)?.text : sure ? text : undefined
}

/** The face that the words call for, if they call for one. */
function faceNeeded(board: Board, { die, faces }: DoubtfulDie, words: string[]): string | undefined {
  const liesOn = (face: string, word: string) =>
    traceWord(board.with(die, face), word, false).outcome === 'found'
  const needs = words
    .map((word) => faces.filter((face) => liesOn(face, word)))
    .filter(({ length }) => length === 1)
  return faces.find((face, rank) => {
    const own = needs.filter(([needed]) => needed === face).length
    return own >= (rank === 0 ? NEEDED.seen : NEEDED.other) && own >= RIVAL_WEIGHT * (needs.length - own)
  })
}

/** Lets the players' lists settle the dice that the photo left in doubt. A die that they leave open stays a doubt. */
export function settleDice(
  dice: SeenDice,
  readings: readonly Written[],
  lexicon: Lexicon,
  language?: LanguageName,
): SeenDice {
  const written = readings.filter(({ crossedOut }) => !crossedOut).flatMap((one) => writtenWord(one) ?? [])
  const spelt = new Set(written.map((text) => spellOnDice(text, language)))
  const words = [...spelt].filter((word) => word.length >= SHORTEST && lexicon.has(word))
  for (const doubt of dice.doubts) {
    const face = faceNeeded(dice.board, doubt, words)
    if (face === undefined) continue
    // One die that is settled may let the words reach the next.
    const doubts = dice.doubts.filter((other) => other !== doubt)
    return settleDice({ board: dice.board.with(doubt.die, face), doubts }, readings, lexicon, language)
  }
  return { board: dice.board, doubts: dice.doubts }
}
