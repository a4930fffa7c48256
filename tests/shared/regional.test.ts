import { expect, test } from 'vitest'
import { paperFor, regionalDictionary, separatorFor } from '../../src/shared/regional.ts'

test.each([
  ['en-US', 'en-us'],
  ['en', 'en-us'],
  ['cy-GB', 'en-gb'],
  ['en-CA', 'en-ca'],
  ['fr-CA', 'en-ca'],
  ['en-NZ', 'en-au'],
  ['nl-NL', 'en'],
])('an English window in %s starts with %s', (locale, name) =>
  expect(regionalDictionary('en-GB', locale)).toBe(name),
)

test('any other window starts with its own language, wherever it is', () => {
  expect(['de-CH', 'fr', 'es-419'].map((locale) => regionalDictionary(locale, 'en-US'))).toEqual([
    'de',
    'fr',
    'es',
  ])
})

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
