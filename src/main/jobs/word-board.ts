import {
  makeWordBoard,
  type WordBoard,
  type WordBoardOrder,
} from '../../shared/games/boggle/prepare/word-board.ts'
import { openDictionary } from '../dictionary/dictionary.ts'
import { parseWeekWords } from '../files/week-words.ts'

export interface PastedWords extends Omit<WordBoardOrder, 'words' | 'language'> {
  text: string
  dictionaryFile: string
}

export function boardFromPastedWords({ text, dictionaryFile, ...order }: PastedWords): WordBoard {
  const dictionary = openDictionary(dictionaryFile)
  return makeWordBoard({ ...order, words: parseWeekWords(text), language: dictionary.language }, dictionary)
}
