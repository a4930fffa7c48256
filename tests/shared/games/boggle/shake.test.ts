import { expect, test } from 'vitest'
import { builtInFile } from '../../../../src/main/dictionary/built-in.ts'
import { openDictionary } from '../../../../src/main/dictionary/dictionary.ts'
import { makeLexicon } from '../../../../src/shared/games/boggle/lexicon.ts'
import { everydayWordsOn, shakeRichBoard } from '../../../../src/shared/games/boggle/shake.ts'
import { seeded } from './naive.ts'

test.each(['en-us', 'de', 'fr', 'es'])('shaken dice hold enough everyday words of %s', (name) => {
  const dictionary = openDictionary(builtInFile(name))
  const random = seeded(1)
  const boards = Array.from({ length: 50 }, () =>
    shakeRichBoard('boggle', dictionary, 3, random, dictionary.language),
  )
  expect(
    Math.min(...boards.map((board) => everydayWordsOn(board, 'boggle', dictionary, 3))),
  ).toBeGreaterThanOrEqual(32)
})

test('a word list too short for any board still gets its dice', () => {
  const vocabulary = { ...makeLexicon(['zzz']), commonness: () => 1, isOffensive: () => false }
  expect(shakeRichBoard('big', vocabulary, 4, seeded(1))).toHaveLength(25)
})
