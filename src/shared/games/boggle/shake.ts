import type { LanguageName } from '../../languages/names.ts'
import type { Board } from '../../round.ts'
import type { EditionName } from '../names.ts'
import { shakeBoard } from './editions.ts'
import type { Vocabulary } from './lexicon.ts'
import { solveBoard } from './solve.ts'

/** Fewer everyday words than this for each die make a dull round. With the US dictionary, about a quarter of shakes do. */
const wordsPerDie = 2

/** A class's own short word list may never give enough. */
const mostShakes = 20

export const everydayWordsOn = (
  board: Board,
  edition: EditionName,
  vocabulary: Vocabulary,
  minLength: number,
): number =>
  solveBoard(board, vocabulary, { minLength, edition }).filter(({ word }) => vocabulary.isEveryday(word))
    .length

/** Shakes again while the dice hold few everyday words, and in the end takes the best. */
export function shakeRichBoard(
  edition: EditionName,
  vocabulary: Vocabulary,
  minLength: number,
  random: () => number,
  language: LanguageName = 'en',
): Board {
  let best = { board: [] as Board, words: -1 }
  for (let shake = 0; shake < mostShakes && best.words < wordsPerDie * best.board.length; shake++) {
    const board = shakeBoard(edition, random, language)
    const words = everydayWordsOn(board, edition, vocabulary, minLength)
    if (words > best.words) best = { board, words }
  }
  return best.board
}
