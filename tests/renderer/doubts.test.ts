import { expect, it } from 'vitest'
import { doubtfulPlaces, splitAtDifference } from '../../src/renderer/review/doubts.ts'

it.each([
  ['8+5×3=28', ['8+5', '×', '3=28']],
  ['8+5+33=28', ['8+5+3', '3', '=28']],
  ['8+5+3=2', ['8+5+3=2', '', '']],
])('marks where %s differs from the reading', (guess, parts) => {
  expect(splitAtDifference(guess, '8+5+3=28')).toEqual(parts)
})

it('visits the doubtful signs in the order of the guesses, each once', () => {
  expect(doubtfulPlaces('8+5+3=28', ['8+5+3=28', '8+5+3=23', '3+5+3=28', '8+5+3=26'])).toEqual([7, 0])
})
