import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readList } from '../../../../src/main/files/lists.ts'
import { entriesOf, ruling, verdictsOf } from './table.ts'

const read = (lines) => readList(lines.join('\n'), 'foggle', 'North')
const digit = fc.integer({ min: 1, max: 9 })
const threeDigits = fc.tuple(digit, digit, digit)

/** True or false, with or without a result. */
const plainSum = fc
  .tuple(threeDigits, fc.constantFrom('true', 'false', 'open'))
  .map(([[a, b, c], kind]) =>
    kind === 'open' ? `(${a}+${b})x${c}` : `${a} + ${b} + ${c} = ${a + b + c + (kind === 'true' ? 0 : 100)}`,
  )
const plainSums = (minLength) => fc.array(plainSum, { minLength, maxLength: 8 })
const negativeStart = threeDigits.map(([a, b, c]) => `- ${a} + ${b} + ${c} = ${b + c - a}`)
const dottedStart = threeDigits.map(([a, b, c]) => `${a + 1}. ${b}+${c}=${(a + 1) * b + c}`)
const looksMarked = fc.oneof(negativeStart, dottedStart)
const habit = fc.constantFrom(
  () => '- ',
  () => '– ',
  () => '* ',
  () => '• ',
  () => '- [x] ',
  () => '1. ',
  (n) => `${n}. `,
  (n) => `${n}) `,
  (n) => `${n}\t`,
  (n) => `${n + 8}. `,
)

test('a mark on every line is no part of any sum', () => {
  fc.assert(
    fc.property(plainSums(2), fc.array(negativeStart, { maxLength: 2 }), habit, (plain, negative, mark) => {
      const sums = [...negative, ...plain]
      expect(read(sums.map((sum, at) => mark(at + 1) + sum))).toEqual(sums.map((text) => ({ text })))
    }),
    { seed: 1 },
  )
})

test('a list without marks keeps every character, however many of its sums start like one', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(plainSum, looksMarked), { minLength: 1, maxLength: 8 }), (sums) => {
      expect(read(sums)).toEqual(sums.map((text) => ({ text })))
    }),
    { seed: 2 },
  )
})

test('a sum that starts like a mark scores', () => {
  expect(verdictsOf({ key: 6 }, read(['- 3 + 5 + 4 = 6', '3+1+2=6']))).toEqual(['scored', 'scored'])
  expect(verdictsOf({ key: 8 }, read(['5+2+1=8', '5. 2-3+1=8']))).toEqual(['scored', 'scored'])
})

test('where a mark may be part of the sum, a person decides', () => {
  const table = { key: 6 }
  const bulleted = read(['- 3+1+2=6', '- 3 + 5 + 4 = 6', '- 5+2-1=6'])
  const stray = read(['3+1+2=6', '- 5+2-1=6', '2+5-1=6'])
  expect(verdictsOf(table, bulleted)).toEqual(['scored', 'unsure', 'scored'])
  expect(verdictsOf(table, stray)).toEqual(['scored', 'unsure', 'scored'])
  const ruled = (list, decision) => verdictsOf(ruling(table, decision, entriesOf(table, list)[1]), list)
  expect(ruled(bulleted, 'allow')).toEqual(['scored', 'scored', 'scored'])
  expect(ruled(bulleted, 'refuse')).toEqual(['scored', 'wrong', 'scored'])
  expect(ruled(stray, 'allow')).toEqual(['scored', 'scored', 'repeat'])
  expect(ruled(stray, 'refuse')).toEqual(['scored', 'wrong', 'scored'])
})
