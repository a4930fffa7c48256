import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseCalculation } from '../../../../src/shared/games/foggle/syntax/parse.ts'
import { shapeOf } from '../../../../src/shared/games/foggle/judge/sameness.ts'
import { solveFoggle } from '../../../../src/shared/games/foggle/search/solve.ts'
import { foggleGames, sides } from '../../../../src/shared/games/names.ts'
import { useCountedClock } from '../../chance.ts'
import { approximate, everyChoice, everyFormula, fullyBracketed, functionOf } from './naive.ts'
import { entriesOf, entryOf, roundOf, verdictsOf } from './table.ts'

useCountedClock(5)

const digits = (length) => fc.array(fc.integer({ min: 0, max: 9 }), { minLength: length, maxLength: length })
const seldom = (usual, rare) => fc.constantFrom(usual, usual, usual, usual, rare)
const lineRules = { dice: fc.constantFrom('3-4', '3', '4'), skip: fc.boolean(), shortDiagonals: fc.boolean() }

const anyRules = fc.record({
  ...lineRules,
  from: seldom('line', 'anywhere'),
  joinDigits: seldom(false, true),
  reuseLines: seldom(true, false),
  zeroFactor: fc.boolean(),
  order: fc.constantFrom('either', 'precedence', 'left-to-right'),
  countBy: fc.constantFrom('formula', 'digits'),
  direction: fc.constantFrom('up', 'down'),
  bait: fc.constantFrom('each', 'sum', 'product'),
  allKeys: fc.boolean(),
  sharedCancel: fc.boolean(),
})
const key = fc.integer({ min: 1, max: 40 })
const anyTable = (game) =>
  fc.record({ game: fc.constant(game), grid: digits(16), key, start: key, rules: anyRules })
const anySeat = fc.record({
  key,
  side: fc.constantFrom(...sides),
  rows: fc.array(digits(4), { maxLength: 3 }),
})

test.each(foggleGames)('%s: the judge scores each solution that the solver lists, exactly once', (game) => {
  let checked = 0
  fc.assert(
    fc.property(anyTable(game), anySeat, (table, seat) => {
      const { setup, rules } = roundOf(table)
      const solutions = solveFoggle(setup, rules, seat).solutions.slice(0, 300)
      const texts = solutions.map(({ text }) => text)
      const stated = solutions.map(({ text, value }) => `${value}=${text}`)
      const entries = entriesOf(table, { ...seat, entries: [...texts, ...stated] })
      const [first, again] = [entries.slice(0, texts.length), entries.slice(texts.length)]
      expect(first.filter(({ verdict }) => verdict !== 'scored')).toEqual([])
      expect(first.map(({ subject }) => subject)).toEqual(solutions.map(({ subject }) => subject))
      // Two rows of the lure may hold the same dice, and one solution then catches for each.
      if (game !== 'lure' || seat.rows.length === 0)
        expect(again.filter(({ verdict }) => verdict !== 'repeat')).toEqual([])
      checked += solutions.length
    }),
    { seed: 1, numRuns: 20 },
  )
  expect(checked).toBeGreaterThan(0)
})

test('the solver and the judge count as many solutions as trying every formula does', () => {
  fc.assert(
    fc.property(digits(16), fc.integer({ min: 0, max: 30 }), fc.record(lineRules), (grid, key, options) => {
      const table = { grid, key, rules: options }
      const hands = new Set(
        everyChoice(options).map((cells) =>
          cells
            .map((cell) => grid[cell])
            .sort()
            .join(''),
        ),
      )
      const formulas = [...hands].flatMap((hand) =>
        everyFormula([...hand]).filter((formula) => Math.abs(approximate(formula) - key) < 1e-9),
      )
      const distinct = new Map(formulas.map((formula) => [fullyBracketed(formula), formula]))
      const count = new Set([...distinct.values()].map((formula) => functionOf(formula, key === 0))).size
      const { setup, rules } = roundOf(table)
      expect(solveFoggle(setup, rules).solutions).toHaveLength(count)
      const verdicts = verdictsOf(table, [...distinct.keys()])
      expect(verdicts.filter((verdict) => verdict !== 'repeat')).toEqual(Array(count).fill('scored'))
    }),
    { seed: 1, numRuns: 8 },
  )
})

test.each(['2 2 3 5', '2 2 3 3', '2 2 2 3', '2 2 2 2', '31 2 2', '22 2 2'])(
  'the formulas of %s are the same exactly when they are the same function',
  (operands) => {
    const swapped = operands.replace('1 2', '2 1')
    const formulas = [...new Set([operands, swapped])].flatMap((text) => everyFormula(text.split(' ')))
    const pairs = formulas.map((formula) => [shapeOf(formula).key, functionOf(formula, true)])
    const count = (pick) => new Set(pairs.map(pick)).size
    expect([count(([key]) => key), count(([, name]) => name)]).toEqual(Array(2).fill(count(String)))
  },
)

/** Turns round and regroups sums and products at random. */
function reordered(formula, coin) {
  if (typeof formula === 'string') return formula
  const { operator } = formula
  const [left, right] = [reordered(formula.left, coin), reordered(formula.right, coin)]
  const kin = '+-'.includes(operator) ? '+-' : '×÷'
  if (kin.includes(left.operator) && coin()) {
    return { left: { left: left.left, operator, right }, operator: left.operator, right: left.right }
  }
  return operator === kin[0] && coin() ? { left: right, operator, right: left } : { left, operator, right }
}

function anyFormula(numbers, pick) {
  if (numbers.length === 1) return String(numbers[0])
  const cut = 1 + pick(numbers.length - 1)
  const [left, right] = [numbers.slice(0, cut), numbers.slice(cut)].map((part) => anyFormula(part, pick))
  return { left, operator: '+-×÷'[pick(4)], right }
}

test('reordering sums and products never makes a new solution', () => {
  fc.assert(
    fc.property(
      digits(16),
      fc.integer({ min: 3, max: 15 }),
      anyRules,
      fc.gen(),
      (grid, count, rules, gen) => {
        const pick = (choices) => gen(fc.nat, choices - 1)
        const formula = anyFormula(grid.slice(0, count), pick)
        const value = approximate(formula)
        fc.pre(Number.isInteger(value) && value >= 0)
        const texts = [formula, reordered(formula, () => pick(2))].map(fullyBracketed)
        const table = {
          grid,
          key: value,
          rules: { ...rules, from: 'anywhere', dice: '3-4', zeroFactor: true },
        }
        expect(verdictsOf(table, texts)).toEqual(['scored', 'repeat'])
      },
    ),
    { seed: 1, numRuns: 300 },
  )
})

test('no text makes the parser or the judge throw or hang', () => {
  const signs = fc.string({ unit: fc.constantFrom(...'0123456789+-x/()[]=,. '), maxLength: 12 })
  const phrases = fc.constantFrom('1', '4', '0', '1/2', '-2', '(3+1)', '2.5', '(0-0)')
  const joints = fc.constantFrom('+', '-', 'x', '/', '=', '=', '+1,')
  const nearlyRight = fc
    .array(fc.tuple(phrases, joints), { maxLength: 40, size: 'max' })
    .map((parts) => parts.flat().join('') + '1+1')
  const extremes = [
    '('.repeat(248) + '1+1' + ')'.repeat(248),
    '('.repeat(500),
    '9'.repeat(249) + 'x' + '9'.repeat(250),
    '1+2x3,'.repeat(83),
    '1+1x1=2x1'.repeat(55),
    '9/7+'.repeat(124) + '1',
    '1'.repeat(1_000_000),
  ]
  const anyText = fc.oneof(fc.string({ unit: 'binary' }), signs, nearlyRight)
  fc.assert(
    fc.property(anyText, fc.constantFrom(...foggleGames), (text, game) => {
      const table = { game, key: 28, start: 7, rules: { from: 'anywhere' } }
      const [entry] = entriesOf(table, { key: 28, side: 'top', entries: [text] })
      expect(entry.verdict === 'unsure').toBe(!parseCalculation(text).ok)
      expect(entry.reason).not.toMatch(/undefined|NaN|^$/)
    }),
    { seed: 1, numRuns: 400, examples: extremes.map((text) => [text, 'key-number']) },
  )
  expect(entryOf({ key: 28 }, '1'.repeat(501)).reason).toContain('longer than 500')
})
