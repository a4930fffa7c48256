import { describe, expect, test } from 'vitest'
import { variants } from '../../../../src/shared/games/foggle/variants/index.ts'
import { shapeOf } from '../../../../src/shared/games/foggle/judge/sameness.ts'
import { handfulsOf, pieceOf, Pieces, wholeValue } from '../../../../src/shared/games/foggle/search/pieces.ts'
import { solveFoggle } from '../../../../src/shared/games/foggle/search/solve.ts'
import { foggleGames } from '../../../../src/shared/games/names.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { resolveRules } from '../../../../src/shared/rules.ts'
import { everyFormula } from './naive.ts'
import { entriesOf, entryOf, key28, roundOf, verdictsOf } from './table.ts'

describe("the rulebook's examples", () => {
  test('key number', () => {
    const [first, second] = entriesOf(key28, ['(3 + 1) x (5 + 2) = 28', '(5 x 4) + 8 = 28'])
    expect(first).toMatchObject({ verdict: 'scored', points: 2, path: [4, 5, 7, 6] })
    expect(first.working).toEqual(['3 + 1 = 4', '5 + 2 = 7', '4 × 7 = 28'])
    expect(second.verdict).toBe('scored')
  })

  test('zero', () => {
    expect(verdictsOf({ game: 'zero' }, ['5 - 3 - (8 / 4) = 0', '8 + 1 - 9 = 0'])).toEqual([
      'scored',
      'scored',
    ])
  })

  test('longest row', () => {
    const row = ['(2 x 5) - 3 + 1 = 8', '(2 / 2) + 4 + 4 = 9', '5 + 4 + (8 - 7) = 10']
    expect(verdictsOf({ game: 'longest-row', start: 7 }, row)).toEqual(['scored', 'scored', 'scored'])
  })

  test('the lure, as meant and as misprinted', () => {
    const verdicts = (...entries) => verdictsOf({ game: 'lure' }, { side: 'right', entries })
    expect(verdicts('(5 + 7) : (4 + 8) = 1', '(5 - 4) + (8 - 7) = 2')).toEqual(['scored', 'scored'])
    expect(verdicts('(5 + 7) : (4 + 8) - 1', '(5 - 4) + (8 - 7) - 2')).toEqual(['wrong', 'wrong'])
  })

  test('the snail, as meant and as misprinted', () => {
    const snail = (twelfth) =>
      entryOf({ game: 'snail' }, `8 - 5 / 3 x 4 + 5 - 8 + 7 + 0 - 6 / 2 + 6 + ${twelfth} + 1 + 2 - 9 = 4`)
    expect(snail(3)).toMatchObject({ verdict: 'scored', reason: expect.stringContaining('left to right') })
    expect(new Set(snail(3).path).size).toBe(15)
    expect(snail(3).path).not.toContain(9)
    expect(snail(5).verdict).toBe('wrong')
    expect(snail(5).reason).toMatch(/from left to right it is 6.*only two 5s/)
  })
})

describe('published counts', () => {
  const anything = { join: false, zeroFactor: true, operators: ['+', '-', '×', '÷'] }

  test('566 of the 715 hands of four numbers from 1 to 10 make 24', () => {
    // No die shows a 10, so the 0 stands in for it.
    class WithTens extends Pieces {
      of = (handful) => (handful === '0' ? [pieceOf('10')] : super.of(handful))
    }
    const pieces = new WithTens(anything)
    const hands = handfulsOf([...'0123456789'.repeat(4)].map(Number), 4)
    const making24 = hands.filter((hand) => pieces.of(hand).some((piece) => wholeValue(piece) === 24))
    expect([making24.length, hands.length]).toEqual([566, 715])
  })

  test.each([
    ['237', 68],
    ['2579', 1170],
  ])('the different operands %s give %i formulas', (handful, count) => {
    const signedKey = (formula) => `${shapeOf(formula).sign + 0} ${shapeOf(formula).key}`
    expect(new Set(everyFormula([...handful]).map(signedKey)).size).toBe(count)
  })

  test('4/(7/6-1) is exactly 24', () => {
    const entry = entryOf({ key: 24, board: '4761/0000/0000/0000' }, '4/(7/6-1)=24')
    expect(entry.verdict).toBe('scored')
    expect(entry.working).toEqual(['7 ÷ 6 = 7/6', '(7/6) - 1 = 1/6', '4 ÷ (1/6) = 24'])
  })

  test('the row 2 6 0 7 has 100 formulas for 0', () => {
    const { setup, rules } = roundOf({ game: 'zero' })
    const inRow = solveFoggle(setup, rules).solutions.filter(({ path }) => path.every((cell) => cell >= 12))
    expect(inRow).toHaveLength(100)
  })
})

test("each game's example scores under each of its variations", () => {
  const variations = ['3-4', '3', '4'].flatMap((dice) =>
    [
      {},
      { order: 'precedence' },
      { order: 'left-to-right' },
      { direction: 'down' },
      { bait: 'sum' },
      { bait: 'product' },
    ].flatMap((options) => ['+-x/', '+-x', '+-'].map((signs) => ({ dice, signs, ...options }))),
  )
  for (const game of foggleGames) {
    for (const rules of variations) {
      const { example } = variants[game].describe(resolveRules(game, rules))
      if (!example && rules.signs !== '+-x/') continue
      const key = rules.signs === '+-' ? 19 : 28
      const seat = { key, side: english.say(example.given).includes('left') ? 'left' : 'right' }
      const [entry] = entriesOf({ game, key, start: 7, rules }, { ...seat, entries: [example.calculation] })
      expect(entry.verdict, `${game} ${JSON.stringify(rules)}: ${entry.reason}`).toBe('scored')
    }
  }
})

test('the rule follows the variation', () => {
  const rule = (game, options) =>
    variants[game].describe(resolveRules(game, options)).rule.map(english.say).join(' ')
  expect(rule('zero', { dice: '3' })).toContain('exactly 3 dice from one straight line')
  expect(rule('key-number', { from: 'anywhere' })).toContain('3 or more dice from anywhere')
  expect(rule('longest-row', { direction: 'down' })).toContain('down to 0')
  expect(rule('lure', { bait: 'product' })).toContain('product')
  expect(rule('own-key', { allKeys: true })).toContain('all of them')
})
