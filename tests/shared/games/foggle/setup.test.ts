import { expect, test } from 'vitest'
import { exampleGrid } from '../../../../src/shared/games/foggle/dice/grid.ts'
import { snailTarget } from '../../../../src/shared/games/foggle/variants/snail.ts'
import * as grid from '../../../../src/shared/games/foggle/dice/grid.ts'
import { checkSetup } from '../../../../src/shared/games/foggle/setup.ts'
import { InputError } from '../../../../src/shared/input-error.ts'
import { roundOf } from './table.ts'

test.each([
  '8534312564982607',
  '8 5 3 4\r\n3 1 2 5\r\n6 4 9 8\r\n2 6 0 7\r\n',
  '\uFEFF8,5,3,4;3,1,2,5|6\t4\t9\t8 / ２６０７',
])('a grid is read from %j', (text) =>
  expect(grid.makeGridText(grid.parseGrid(text))).toBe('8534/3125/6498/2607'),
)

test('a bad grid is refused with its cause', () => {
  expect(() => grid.parseGrid('853431256498260')).toThrow(/has 15/)
  expect(() => grid.parseGrid('8534/3125/6498/26O7')).toThrow(/not "O"/)
  expect(() => grid.parseGrid('')).toThrow(InputError)
})

test('every digit is rolled evenly, and no key starts with 0', () => {
  const sweep = (count) => Array.from({ length: count }, (_, index) => () => (index + 0.5) / count)
  expect(sweep(10).map((random) => grid.rollGrid(random)[15])).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])
  expect(sweep(9).map((random) => grid.rollKey(1, random))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9])
  expect([grid.rollKey(2, () => 0), grid.rollKey(5, () => 0.999)]).toEqual([10, 99999])
})

test('the places that the screens draw', () => {
  const digits = (cells) => grid.digitsAt(exampleGrid, cells).join('')
  expect([grid.cornerCells, grid.middleCells, grid.spiralCells].map(digits)).toEqual([
    '8472',
    '1249',
    '8534587062631294',
  ])
  expect(Object.values(grid.sideCells).map(digits)).toEqual(['8534', '4587', '2607', '8362'])
  expect(snailTarget(exampleGrid)).toBe(4)
})

test.each([
  [{}, [], /needs a key/],
  [{ key: 2.5 }, [], /whole number/],
  [{ key: -1 }, [], /0 or more/],
  [{ key: 28, grid: [1, 2, 3] }, [], /16 digits/],
  [{ game: 'own-key' }, [{ key: 1 }, {}], /East needs a key/],
  [{ game: 'longest-row' }, [], /needs a start/],
  [{ game: 'longest-row', start: 0, rules: { direction: 'down' } }, [], /above 0/],
  [{ game: 'lure' }, [{}], /North needs a side/],
  [{ game: 'lure' }, [{ side: 'top' }, { side: 'top' }], /North and East both/],
  [{ game: 'lure' }, Array(5).fill({ side: 'top' }), /at most 4 players/],
  [{ game: 'lure' }, [{ side: 'top', rows: [[1, 2, 3]] }], /four digits/],
  [{ game: 'lure' }, [{ side: 'top', rows: Array(4).fill([1, 2, 3, 4]) }], /at most 3/],
  [{ game: 'lure', firstToFinish: 7 }, [{ side: 'top' }], /first to finish/],
])('%j with %j cannot be played', (table, seats, message) => {
  const { setup, rules, players } = roundOf(table, ...seats.map((seat) => ({ ...seat, entries: [] })))
  expect(() => checkSetup(setup, rules, players)).toThrow(message)
  expect(() => checkSetup(setup, rules, players)).toThrow(InputError)
})
