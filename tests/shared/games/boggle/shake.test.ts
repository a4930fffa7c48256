import { expect, test } from 'vitest'
import { builtInFile } from '../../../../src/main/dictionary/built-in.ts'
import { openDictionary } from '../../../../src/main/dictionary/dictionary.ts'
import { makeLexicon } from '../../../../src/shared/games/boggle/lexicon.ts'
import { everydayWordsOn, shakeRichBoard } from '../../../../src/shared/games/boggle/shake.ts'

test('shaken dice hold enough everyday words', () => {
  const dictionary = openDictionary(builtInFile('en-us'))
  const boards = Array.from({ length: 100 }, () => shakeRichBoard('boggle', dictionary, 3, Math.random))
  expect(
    Math.min(...boards.map((board) => everydayWordsOn(board, 'boggle', dictionary, 3))),
  ).toBeGreaterThanOrEqual(32)
})

test('a word list too short for any board still gets its dice', () => {
  const vocabulary = { ...makeLexicon(['zzz']), commonness: () => 1, isOffensive: () => false }
  expect(shakeRichBoard('big', vocabulary, 4, Math.random)).toHaveLength(25)
})
