import { expect, test } from 'vitest'
import { carryCorrection } from '../../../../src/main/reader/decode/carry.ts'
import { makeDecoder } from '../../../../src/main/reader/decode/decoder.ts'
import { framesOf, sumTask, wordTask } from './frames.ts'

const word = (...parts) => makeDecoder(wordTask()).choose(framesOf(...parts))
const sum = (...parts) => makeDecoder(sumTask()).choose(framesOf(...parts))
const seven = { 7: 0.7, 1: 0.3 }

test('a 1 that was read as 7 is read as 1 in the other sums, which stay unsure', () => {
  const other = sum('9-', seven, '+2=10')
  const [carried] = carryCorrection(sum('(3+', seven, ')x(5+2)=28'), '[3 + 1] * (5+2) = 28', [other])
  expect(other.text).toBe('9-7+2=10')
  expect(carried).toEqual({ ...other, text: '9-1+2=10', alternatives: expect.any(Array) })
  expect([carried.alternatives[0], carried.sure]).toEqual(['9-7+2=10', false])
})

test('a letter carries from one word to another', () => {
  const o = { o: 0.7, i: 0.3 }
  const other = word('d', o, 'n')
  const [carried] = carryCorrection(word('s', o, 'n'), 'SIN', [
    { ...other, sure: false, alternatives: ['dot', 'din'] },
  ])
  expect([carried.text, carried.alternatives]).toEqual(['din', ['don', 'dot']])
})

test('the same ink again takes the whole correction', () => {
  expect(carryCorrection(word('lnes'), 'lines', [word('lnes')])[0].text).toBe('lines')
})

test('ink of another shape, sure entries and entries without a look are left alone', () => {
  const alike = sum('9-', seven, '+2=10')
  const others = [
    sum('9-', { ...seven, hand: 1 }, '+2=10'),
    { ...alike, sure: true },
    { ...alike, look: undefined },
    { ...alike, look: 'damaged ???' },
  ]
  expect(carryCorrection(sum('3+', seven, '=4'), '3+1=4', others)).toEqual(others)
})

test('accepting a guess or replacing it outright teaches nothing', () => {
  const others = [sum('9-', seven, '+2=10')]
  for (const text of ['3+7=4', '9-1×2', '']) {
    expect(carryCorrection(sum('3+', seven, '=4'), text, others)).toEqual(others)
  }
})
