import { expect, test } from 'vitest'
import { withSecondView } from '../../../../src/main/reader/one-photo/same-dice.ts'

const dice = (letters, ...doubts) => ({
  board: [...letters.replaceAll(' ', '')],
  doubts: doubts.map((die) => ({ die, faces: ['x', 'y'] })),
})
const known = dice('axcd efgh ijkl mnop', 1, 15)

test.each([
  ['abcd efgh ijkl mnoy', 15],
  ['miea njfb okgc ylhd', 12],
  ['yonm lkji hgfe dcba', 0],
  ['dhly cgko bfjn aeim', 3],
])('%s settles the die that it shows clearly, and leaves the one that it does not', (letters, doubt) => {
  expect(withSecondView(known, dice(letters, doubt))).toEqual(dice('abcd efgh ijkl mnop', 15))
})

test('one clear die that differs, the same faces in other places, or another size are other dice', () => {
  for (const letters of ['abcd efgh ijkz mnop', 'abcd ijkl efgh mnop', 'abcde fghij klmno pqrst uvwxy'])
    expect(withSecondView(known, dice(letters))).toBeUndefined()
})
