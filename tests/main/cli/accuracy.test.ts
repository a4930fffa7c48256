import { expect, test } from 'vitest'
import { accuracyOf, asAnswered, pairUp } from '../../../src/main/cli/accuracy.ts'

const read = (text, y, more = {}) => ({ text, verdict: 'scored', box: [0, y, 100, 20], ...more })
const unsure = (ask, ...alternatives) => ({ verdict: 'unsure', ask, alternatives })

test('counts each kind of outcome, and answers only what is asked', () => {
  const known = ['ten', 'son', 'line', 'lest', 'net'].map((text, at) => ({ text, at: [50, 30 * at + 10] }))
  const pairings = pairUp(known, [
    read('TEN', 0),
    read('sin', 30, unsure(true, 'son')),
    read('lane', 60, unsure(false, 'lone', 'lain', 'line')),
    read('lust', 90),
    read('blot', 500, unsure(true)),
  ])
  expect(asAnswered(pairings)).toEqual(['TEN', 'son', 'lane', 'lust'])
  expect(accuracyOf(pairings, [true, false, false])).toEqual({
    first: 20,
    bent: 0,
    three: 40,
    unsure: 60,
    asked: 40,
    silent: 40,
    exact: 33.3,
  })
})

test('entries without places pair by text, and then in order', () => {
  const pairings = pairUp([{ text: '3 * 4 = 12' }, { text: '8/4=2' }], [read('8÷4=2', 0), read('3×9=12', 30)])
  expect(pairings.map((pairing) => pairing.read.text)).toEqual(['3×9=12', '8÷4=2'])
})
