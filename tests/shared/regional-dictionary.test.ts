import { expect, test } from 'vitest'
import { regionalDictionary } from '../../src/shared/regional-dictionary.ts'

test.each([
  ['en-US', 'en-us'],
  ['en', 'en-us'],
  ['cy-GB', 'en-gb'],
  ['fr-CA', 'en-ca'],
  ['en-NZ', 'en-au'],
  ['de-DE', 'en'],
])('%s starts with %s', (locale, name) => expect(regionalDictionary(locale)).toBe(name))
