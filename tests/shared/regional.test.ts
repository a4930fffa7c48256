import { expect, test } from 'vitest'
import { paperFor, regionalDictionary, separatorFor } from '../../src/shared/regional.ts'

test.each([
  ['en-US', 'en-us'],
  ['en', 'en-us'],
  ['cy-GB', 'en-gb'],
  ['en-CA', 'en-ca'],
  ['fr-CA', 'fr'],
  ['en-NZ', 'en-au'],
  ['de-CH', 'de'],
  ['es-US', 'es'],
  ['nl-NL', 'en'],
])('%s starts with %s', (locale, name) => expect(regionalDictionary(locale)).toBe(name))

test('paper and separator follow the locale', () => {
  expect(['en-US', 'fr-CA', 'en-GB', 'de', 'no such'].map(paperFor)).toEqual([
    'letter',
    'letter',
    'a4',
    'a4',
    'a4',
  ])
  for (const swiss of ['de-CH', 'it-CH', 'fr-CH', 'en-CH', 'de-LI'])
    expect(separatorFor(swiss)).toBe('semicolon')
  expect(['en-GB', 'de-DE'].map(separatorFor)).toEqual(['comma', 'semicolon'])
})
