import { expect, test } from 'vitest'
import { makeBoardText, parseBoard } from '../../../../src/shared/games/boggle/board.ts'
import { boardWarning, editions } from '../../../../src/shared/games/boggle/editions.ts'
import { InputError } from '../../../../src/shared/input-error.ts'
import { languages } from '../../../../src/shared/languages/registry.ts'
import { english } from '../../../../src/shared/messages/words.ts'

const usual = 'S P A R / T I N E / Qu O L D / E M U G'
const read = (text, edition?) => makeBoardText(parseBoard(text, edition).board)

test.each([
  usual,
  'sparTINEquoldemug',
  'spartineqoldemug',
  'SPAR/TINE/QUOLD/EMUG',
  'spar tine qold emug',
  's,p,a,r\r\nt,i,n,e\r\nq,o,l,d\r\ne,m,u,g\r\n',
  'S\tP\tA\tR\nT\tI\tN\tÉ\nQU\tO\tL\tD\nE\tM\tU\tG',
])('reads %j', (text) => expect(read(text)).toBe(usual))

test('the number of dice settles whether qu is one die or two', () => {
  expect(read('spartinequldemug')).toBe('S P A R / T I N E / Qu U L D / E M U G')
  expect(read('quar/tine/quold/emug')).toBe('Qu U A R / T I N E / Qu O L D / E M U G')
})

test('the size picks the edition, with its two-letter and blocked faces', () => {
  expect(parseBoard('a'.repeat(25)).edition).toBe('big')
  const { edition, board } = parseBoard(`Th # An e r s / ${'abcdef/'.repeat(5)}`)
  expect([edition, ...board.slice(0, 4)]).toEqual(['super-big', 'th', '#', 'an', 'e'])
})

test.each([
  ['S P A R / T I N E / Qu O L / E M U G', undefined, 'The board has 15 dice, but it needs 16, 25 or 36'],
  ['', undefined, 'The board has 0 dice'],
  [usual, 'big', 'The board has 16 dice, but Big Boggle needs 25'],
  ['spart/ine/qold/emug', undefined, 'Row 1 of the board has 5 dice, but each row needs 4'],
  ['spar/tine/q0ld/emug', undefined, 'The board has "0"'],
  ['quartinequoldemug', undefined, 'which QU is one die'],
])('refuses %j', (text, edition, message) => {
  expect(() => parseBoard(text, edition)).toThrow(InputError)
  expect(() => parseBoard(text, edition)).toThrow(message)
})

test('every edition has a die of six faces for each place', () => {
  for (const [edition, dice] of Object.values(languages).flatMap(({ dice }) => Object.entries(dice)))
    expect(dice.map((faces) => faces.length)).toEqual(Array(editions[edition].size ** 2).fill(6))
})

test('warns of a board that the dice cannot make, and names the faces', () => {
  expect(english.say(boardWarning(parseBoard('Th P A R / T I N E / S O L D / E M U G')))).toContain(
    'have no Th',
  )
  expect(english.say(boardWarning(parseBoard('F K A R / T I N E / S O L D / E M U G')))).toContain(
    'cannot show F K all at once',
  )
})
