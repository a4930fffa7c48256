import { expect, it } from 'vitest'
import { isSameSheet } from '../../../src/shared/doubts/same-sheet.ts'

const list = 'star seat told planet plant strike lone loud mole lane trinket pant'.split(' ')

it.each([
  ['the same', list, true],
  ['with a quarter misread', list.map((word, at) => (at % 4 ? word : `${word}x`)), true],
  ['with the foot cut off', list.slice(0, 7), true],
  ['the same words in another order', list.toSorted(), false],
  ['a short list of its words', list.slice(0, 4), false],
  ['an empty one', [], false],
])('tells a second photo from another player’s list: %s', (_, other, expected) => {
  expect([isSameSheet(list, other), isSameSheet(other, list)]).toEqual([expected, expected])
})
