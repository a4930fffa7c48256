import { expect, test } from 'vitest'
import { setSystemLocale, systemLocale } from '../../src/main/locale.ts'

test.each([
  ['de-CH', 'de-CH'],
  ['zh-Hant-TW', 'zh-Hant-TW'],
  ['es-419', 'es-419'],
  ['en-US@posix', 'en-US'],
  ['c', new Intl.DateTimeFormat().resolvedOptions().locale],
])('the system locale %s is taken as %s', (name, locale) => {
  setSystemLocale(name)
  expect(systemLocale()).toBe(locale)
})
