import { expect, test } from 'vitest'
import { chooseFaces } from '../../../../src/main/reader/dice/choose-faces.ts'

const faint = Object.fromEntries([...'abcdefghijklmnopqrstuvwxyzñ#', 'qu'].map((face) => [face, 0.0001]))
const die = (chances, found = true) => ({ chances: { ...faint, ...chances }, found })
/** One face of each of Boggle's dice. The Z is on the last, which no other place can then use. */
const roll = [...'gjpkwcxvyhuresmz']
const clear = roll.map((face) => die({ [face]: 0.99 }))

test('clear dice are taken as seen', () => {
  expect(chooseFaces(clear)).toEqual({ board: roll, doubts: [] })
})

test('the edition is no rule: clear faces that its dice cannot show are still read', () => {
  const { board } = chooseFaces(clear.map((_, at) => die({ [at ? 'z' : '#']: 0.99 })))
  expect(board.join('')).toBe('#'.padEnd(16, 'z'))
})

test('a near thing goes to the face that a free die has, and is asked about', () => {
  const { board, doubts } = chooseFaces(clear.with(0, die({ z: 0.55, n: 0.44 })))
  expect(board[0]).toBe('n')
  expect(doubts).toEqual([{ die: 0, faces: ['n', 'z', expect.any(String)] }])
})

test('a place where no die was made out is doubtful, however it reads', () => {
  expect(chooseFaces(clear.with(5, die({ c: 0.99 }, false))).doubts).toMatchObject([{ die: 5 }])
})

test.each([
  ['en', ['qu', 'qu', 'n']],
  ['de', ['qu', 'qu', 'n']],
  ['fr', ['q', 'qu', 'n']],
  ['es', ['q', 'qu', 'ñ']],
])('in %s, the faces Q, Qu and Ñ are played as %j', (language, played) => {
  const read = (face) => chooseFaces(clear.with(14, die({ [face]: 0.99 })), language).board[14]
  expect(['q', 'qu', 'ñ'].map(read)).toEqual(played)
})

test.each([
  ['fr', { q: 0.5, qu: 0.49 }],
  ['es', { n: 0.5, ñ: 0.49 }],
])('in %s, a die that may be %j is asked about', (language, chances) => {
  const { faces } = chooseFaces(clear.with(14, die(chances)), language).doubts.find(({ die }) => die === 14)
  expect(faces.slice(0, 2).sort()).toEqual(Object.keys(chances))
})

test('in English, Q and Qu are one face', () => {
  const { board, doubts } = chooseFaces(clear.with(14, die({ q: 0.5, qu: 0.49 })))
  expect([board[14], doubts]).toEqual(['qu', []])
})

test.each([
  [8, 8],
  [9, 16],
])('with %i dice unclear, %i are asked about', (unclear, asked) => {
  const seen = roll.map((face, at) => die({ [face]: at < unclear ? 0.6 : 0.99 }))
  expect(chooseFaces(seen).doubts).toHaveLength(asked)
})
