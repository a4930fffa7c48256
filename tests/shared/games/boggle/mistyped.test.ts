import { expect, test } from 'vitest'
import { builtInFile } from '../../../../src/main/dictionary/built-in.ts'
import { openDictionary } from '../../../../src/main/dictionary/dictionary.ts'
import { parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { shakeBoard } from '../../../../src/shared/games/boggle/editions.ts'
import { suspectDie } from '../../../../src/shared/games/boggle/mistyped.ts'
import { findPath } from '../../../../src/shared/games/boggle/path.ts'
import { solveBoard } from '../../../../src/shared/games/boggle/solve.ts'
import { seeded } from './naive.ts'

const dictionary = openDictionary(builtInFile('en-us'))

test('names the die and the words that it would mend', () => {
  const words = ['SPARE', 'spine', 'pint', 'pane', 'old', 'mold', 'zebra']
  expect(suspectDie(parseBoard('sbar/tine/qold/emug'), words, dictionary)).toEqual({
    index: 1,
    face: 'p',
    words: ['spare', 'spine', 'pane'],
  })
  expect(suspectDie(parseBoard('spar/tine/qold/emug'), words, dictionary)).toBeUndefined()
})

/** Shaken boards, each with 40 everyday words and 6 near misses: words that swapping two dice would allow. */
function* rounds(count) {
  const random = seeded(7)
  const below = (limit) => Math.floor(random() * limit)
  const some = (words, wanted) =>
    Array.from({ length: wanted }, () => words.splice(below(words.length), 1)).flat()
  const everyday = (board) =>
    solveBoard(board, dictionary, { minLength: 3 })
      .map(({ word }) => word)
      .filter((word) => dictionary.commonness(word) > 0.5)
  while (count-- > 0) {
    const board = shakeBoard('boggle', random)
    const misses = Array.from({ length: 6 }, () => {
      const [a, b] = [below(16), below(16)]
      return some(
        everyday(board.with(a, board[b]).with(b, board[a])).filter((word) => !findPath(board, word)),
        1,
      )
    })
    yield { board, real: some(everyday(board), 40), misses: misses.flat(), below }
  }
}

const suspect = (board, words) => suspectDie({ game: 'boggle', edition: 'boggle', board }, words, dictionary)

test('ordinary near misses hardly ever raise the question', () => {
  const alarms = [...rounds(300)].filter(({ board, real, misses }) => suspect(board, [...real, ...misses]))
  expect(alarms.length).toBeLessThanOrEqual(6)
})

test('a mistyped die that costs five words is nearly always found', () => {
  const found = []
  for (const { board, real, misses, below } of rounds(300)) {
    const index = below(16)
    const typed = board.with(index, String.fromCharCode(97 + below(16)))
    if (real.filter((word) => !findPath(typed, word)).length < 5) continue
    const answer = suspect(typed, [...real, ...misses])
    found.push(answer?.index === index && answer.face === board[index])
  }
  expect(found.filter(Boolean).length / found.length).toBeGreaterThan(0.9)
})
