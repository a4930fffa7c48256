import { expect, test } from 'vitest'
import { parseWeekWords } from '../../../src/main/files/week-words.ts'

test.each([
  'rain\nof\nto\ntoo\n',
  'rain, of, to, too',
  'Week 3: rain, of, to, too',
  '1. rain 2. of 3. to 4. too',
  '• rain\r\n• of\r\n• to\r\n• too\r\n• rain',
  'rain - water from the sky\nof - a part\nto - towards a place\ntoo - as well',
  'word,meaning\nrain,water from the sky\nof,a part\nto,towards a place\ntoo,as well',
])('%j gives its four words', (text) => {
  expect(parseWeekWords(text)).toEqual(['rain', 'of', 'to', 'too'])
})

test('no word of a row is lost as the meaning of the first', () => {
  expect(parseWeekWords('rain train paint\nof off to too')).toHaveLength(7)
  expect(parseWeekWords('CAT dog sun')).toEqual(['CAT', 'dog', 'sun'])
})

test('a whole dictionary is refused', () => {
  const words = Array.from({ length: 101 }, (_, at) => `a${'b'.repeat(at % 10)}${'c'.repeat(at / 10)}`)
  expect(() => parseWeekWords(words.join('\n'))).toThrow('more than 100 words')
})
