import { describe, expect, test } from 'vitest'
import { parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { makeLexicon } from '../../../../src/shared/games/boggle/lexicon.ts'
import { solveBoard } from '../../../../src/shared/games/boggle/solve.ts'
import { pointsFor } from '../../../../src/shared/games/boggle/word.ts'
import { judgeRound } from '../../../../src/shared/games/judge.ts'
import { resolveRules } from '../../../../src/shared/rules.ts'
import { worded } from '../../../support/verdicts.ts'

const names = ['North', 'East', 'South', 'West', 'Fifth', 'Sixth']
const known = 'spa spare spine pare quit quits old in tin nine zoo'.split(' ')

function judge(
  lists,
  { board = 'spar/tine/qold/emug', words = known, rules = {}, rulings = {}, seats = [] } = {},
) {
  const setup = parseBoard(board)
  let id = 0
  const players = lists.map((list, at) => ({
    id: at,
    name: names[at],
    ...seats[at],
    entries: list.map((entry) => ({ id: id++, ...(typeof entry === 'string' ? { text: entry } : entry) })),
  }))
  const round = { setup, rules: resolveRules('boggle', rules, setup.edition), players }
  return worded(judgeRound({ ...round, rulings: new Map(Object.entries(rulings)) }, makeLexicon(words)))
}
const summary = ({ players }) => players.map(({ entries }) => entries.map((e) => `${e.verdict} ${e.points}`))
const only = (text, options?) => judge([[text]], options).players[0].entries[0]

test('strikes a shared word from every list and says who else had it', () => {
  const result = judge([['spare', 'SPA', 'spa'], ['spa', 'quit'], ['Spa']])
  expect(summary(result)).toEqual([
    ['scored 2', 'shared 0', 'repeat 0'],
    ['shared 0', 'scored 1'],
    ['shared 0'],
  ])
  expect(result.players.map(({ score }) => score)).toEqual([2, 1, 0])
  expect(result.players[0].entries).toMatchObject([
    { reason: 'Only North found it', path: [0, 1, 2, 3, 7] },
    { reason: 'Also found by East and South', sharedWith: [1, 2], subject: 'spa' },
    { repeatOf: 1 },
  ])
  expect(judge(names.map(() => ['spa'])).players[0].entries[0].reason).toBe(
    'Also found by East, South, West and 2 others',
  )
})

test.each([
  ['in', 'too-short', 'Only 2 letters: a word needs at least 3'],
  ['i\u0301n', 'too-short', 'Only 2 letters: a word needs at least 3'],
  ['zoo', 'not-on-board', 'There is no Z on the board'],
  ['nine', 'not-on-board', 'It needs the N twice'],
  ['tool', 'not-on-board', 'It needs the O twice'],
  ['spat', 'not-on-board', 'The chain breaks after SPA: no T touches the A'],
  ['ares', 'not-on-board', 'The chain breaks after ARE: no S touches the E in row 2, column 4'],
  ['qis', 'not-on-board', 'The Qu die is both its letters, and gives no lone Q'],
  ['nit', 'not-a-word', 'Not in the dictionary'],
  ['it’s', 'not-a-word', 'Words with an apostrophe do not count'],
  ['sp-are', 'not-a-word', 'Words with a hyphen do not count'],
  [' PARÉ ', 'scored', 'Only North found it'],
])('%s is %s', (text, verdict, reason) => expect(only(text)).toMatchObject({ text, verdict, reason }))

test('points go by letters, and Qu is two', () => {
  const lengths = [2, 3, 4, 5, 6, 7, 8, 9, 12]
  expect(lengths.map((length) => pointsFor(length, 'big'))).toEqual([1, 1, 1, 2, 3, 5, 11, 11, 11])
  expect(lengths.map((length) => pointsFor(length, 'super-big'))).toEqual([1, 1, 1, 2, 3, 5, 11, 18, 24])
  expect(only('quits')).toMatchObject({ points: 2, path: [8, 5, 4, 0] })
})

test('Super Big Boggle has two-letter faces, blocked faces and a minimum of four', () => {
  const board = `w e a Th Er s / # # # # # # / ${'xxxxxx/'.repeat(4)}`
  const result = judge([['weathers', 'weat', 'wea', 'we#a']], { board, words: ['weathers', 'weat', 'wea'] })
  expect(summary(result)).toEqual([['scored 11', 'not-on-board 0', 'too-short 0', 'not-on-board 0']])
})

test('an unsure entry scores nothing and cancels nothing', () => {
  const result = judge([[{ text: 'spare', unsure: true }, 'spare'], [{ text: 'spare', unsure: true }]])
  expect(summary(result)).toEqual([['unsure 0', 'scored 2'], ['unsure 0']])
  expect([result.provisional, judge([['spare']]).provisional]).toEqual([true, false])
})

describe('options', () => {
  test('a word that is too short for one player cancels nothing', () => {
    const result = judge(
      [
        ['spa', 'in'],
        ['spa', 'in'],
      ],
      { seats: [{ minLength: 5 }, { minLength: 2 }] },
    )
    expect(summary(result)).toEqual([
      ['too-short 0', 'too-short 0'],
      ['scored 1', 'scored 1'],
    ])
    expect(result.players[0].entries[0].reason).toBe('Only 3 letters: North needs at least 5')
  })

  test('without sharedCancel both score', () => {
    expect(summary(judge([['spa'], ['spa']], { rules: { sharedCancel: false } }))).toEqual([
      ['scored 1'],
      ['scored 1'],
    ])
  })

  test('invalidPoints is charged once for each different word', () => {
    const result = judge([['zoo', 'ZOO', 'nit', 'in'], ['zoo']], { rules: { invalidPoints: -2 } })
    expect(summary(result)).toEqual([
      ['not-on-board -2', 'not-on-board 0', 'not-a-word -2', 'too-short 0'],
      ['not-on-board -2'],
    ])
    expect(result.players[0].score).toBe(-4)
  })

  test("a machine's reading never costs points", () => {
    const read = ['zoo', 'nit', 'spa'].map((text) => ({ text, machineRead: true }))
    expect(summary(judge([read], { rules: { invalidPoints: -1 } }))).toEqual([
      ['unsure 0', 'unsure 0', 'scored 1'],
    ])
    expect(summary(judge([read]))).toEqual([['not-on-board 0', 'not-a-word 0', 'scored 1']])
  })
})

describe('rulings', () => {
  test('one ruling covers everyone', () => {
    const result = judge(
      [
        ['nit', 'spa'],
        ['NIT', 'spa'],
      ],
      { rulings: { nit: 'allow', spa: 'refuse' } },
    )
    for (const { entries } of result.players)
      expect(entries).toMatchObject([
        { verdict: 'shared', ruled: 'allow' },
        { verdict: 'not-a-word', ruled: 'refuse' },
      ])
  })

  test.each([
    ['spat', 'allow', 'not-on-board'],
    ['it', 'allow', 'too-short'],
    ['spa', 'allow', 'scored'],
    ['nit', 'refuse', 'not-a-word'],
  ])('to %s, %s changes nothing', (text, decision, verdict) => {
    const entry = only(text, { rulings: { [text]: decision } })
    expect([entry.verdict, entry.ruled]).toEqual([verdict, undefined])
  })
})

describe('a board of nearly all E', () => {
  const board = `x${'e'.repeat(34)}y`
  const run = (length) => 'e'.repeat(length)

  test('is judged', () => {
    const words = [run(30), run(35), `${run(20)}z`, `${run(20)}xy`, `${run(20)}y`]
    const [verdicts] = summary(judge([words], { board, words }))
    expect(verdicts).toEqual(['scored 60', 'not-on-board 0', 'not-on-board 0', 'not-on-board 0', 'scored 42'])
  })

  test('is solved', () => {
    const lexicon = makeLexicon([run(30), run(40), `${run(25)}z`])
    expect(solveBoard(parseBoard(board).board, lexicon, { minLength: 4 }).map(({ word }) => word)).toEqual([
      run(30),
    ])
  })

  test('goes to a person when the search cannot settle it', () => {
    const walled = `${'eeeeee/'.repeat(4)}######/eeeeee`
    expect(only(run(25), { board: walled, words: [run(25)] }).verdict).toBe('unsure')
  })
})
