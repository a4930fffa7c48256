import { expect, test } from 'vitest'
import { localeAmong } from '../../../src/shared/messages/catalogues.ts'

test.each([
  [['de-CH', 'en'], 'de-CH'],
  [['it-IT', 'fr', 'de'], 'fr'],
  [['es-419'], 'es-419'],
  [['en-US', 'es'], 'en-GB'],
  [['de-Latn-AT'], 'de'],
  [['fry', 'c', 'ja'], 'en-GB'],
  [['fr-CA;q=0.9'], 'fr-CA'],
  [[], 'en-GB'],
])('%j is answered in %s', (preferred, locale) => expect(localeAmong(preferred)).toBe(locale))
