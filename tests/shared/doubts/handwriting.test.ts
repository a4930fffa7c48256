import { expect, test } from 'vitest'
import { makeDecoder, readingOf } from '../../../src/main/reader/decode/decoder.ts'
import { weighDoubts } from '../../../src/shared/doubts/doubts.ts'
import { framesOf, sumTask } from '../../main/reader/decode/frames.ts'

const task = sumTask()
const sum = (...parts) => ({ ...readingOf(makeDecoder(task).choose(framesOf(...parts))), model: 'a+b' })
const seven = { 7: 0.7, 1: 0.3 }
const [answered, other] = [sum('(3+', { 7: 0.99, 1: 0.01 }, ')x(5+2)=28'), sum('9-', seven, '+8=10')]

/** The best guess for `reading`, once a person has said what the first player's other sum is. */
function guessAfter(answer, reading, writer = 0) {
  const players = [0, 1].map((id) => ({ id, name: `Player ${id}`, entries: [] }))
  players[0].entries.push({ id: 0, text: answer })
  players[writer].entries.push({ id: 1, text: reading.text, unsure: true, machineRead: true })
  const readings = new Map([answered, reading].entries())
  return weighDoubts({ ...task, players }, undefined, { readings }).get(1).text
}

test('a 1 that was read as 7 is read as 1 in the other sums of its writer, and of nobody else', () => {
  expect(other.text).toBe('9-7+8=10')
  expect(guessAfter('[3 + 1] * (5+2) = 28', other)).toBe('9-1+8=10')
  expect(guessAfter('[3 + 1] * (5+2) = 28', { ...other, model: 'a' })).toBe('9-1+8=10')
  expect(guessAfter('[3 + 1] * (5+2) = 28', other, 1)).toBe('9-7+8=10')
})

test.each([
  ['of another shape', sum('9-', { ...seven, hand: 1 }, '+8=10')],
  ['read by another model', { ...other, model: 'c+b' }],
  ['without an embedding', { ...other, look: undefined }],
  ['with a damaged one', { ...other, look: 'damaged ???' }],
])('ink %s is left alone', (_, reading) => expect(guessAfter('(3+1)x(5+2)=28', reading)).toBe('9-7+8=10'))

test.each(['(3+7)x(5+2)=28', '9-1×2', '1+1+1+1+1+1=16'])('the answer %s teaches nothing', (answer) => {
  expect(guessAfter(answer, other)).toBe('9-7+8=10')
})
