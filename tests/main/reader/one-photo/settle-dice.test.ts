import { expect, test } from 'vitest'
import { settleDice } from '../../../../src/main/reader/one-photo/settle-dice.ts'
import { parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { makeLexicon } from '../../../../src/shared/games/boggle/lexicon.ts'

const { board } = parseBoard('S T R I / E A N K / P L O E / M D U T')
const lexicon = makeLexicon('plan plane plate flat flan flea note star strike'.split(' '))
const read = (words) => words.map((text) => ({ text, sure: true }))
/** Die 8 is the P. */
const seenAs = (...faces) => ({ board: board.with(8, faces[0]), doubts: [{ die: 8, faces }] })

test('words that need the likeliest face settle it', () => {
  expect(settleDice(seenAs('p', 'f'), read(['plan', 'plate']), lexicon)).toEqual({ board, doubts: [] })
})

test('it takes more words to change a face', () => {
  const seen = seenAs('f', 'p')
  expect(settleDice(seen, read(['plan', 'plate']), lexicon)).toEqual(seen)
  expect(settleDice(seen, read(['plan', 'plate', 'plane']), lexicon)).toEqual({ board, doubts: [] })
})

test.each([
  ['no word uses it', read(['note', 'star', 'strike'])],
  ['everyone wrote the same one word', read(['plan', 'plan', 'PLAN'])],
  ['the words disagree', read(['plan', 'plate', 'flat', 'flea'])],
  ['they are no words', read(['pla', 'plat', 'pean'])],
  ['they belong to an earlier round', read(['plan', 'plate']).map((one) => ({ ...one, crossedOut: true }))],
  [
    'only the board made the reader think so',
    read(['plan', 'plate']).map((one) => ({
      ...one,
      candidates: [{ text: one.text, chance: 0.99, ink: 0.3 }],
    })),
  ],
])('a die stays in doubt when %s', (_, readings) => {
  expect(settleDice(seenAs('p', 'f'), readings, lexicon)).toEqual(seenAs('p', 'f'))
})
