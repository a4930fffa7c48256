import { describe, expect, test } from 'vitest'
import { catalogues } from '../../../src/shared/messages/catalogues.ts'
import { message } from '../../../src/shared/messages/message.ts'
import { wordsIn } from '../../../src/shared/messages/words.ts'

/** What is said only in a terminal. */
const englishOnly = 'cli.'

const sentencesOf = (catalogue) =>
  new Map(
    Object.entries(catalogue).flatMap(([area, keys]) =>
      Object.entries(keys).map(([key, text]) => [`${area}.${key}`, text]),
    ),
  )

/** A plural form may word its count, or leave it out. */
const factsIn = (code, text) =>
  [...new Set(text.match(/\{\{.*?\}\}/g))]
    .filter((fact) => !(code.includes('_') && /^\{\{count\b/.test(fact)))
    .sort()

const english = sentencesOf(catalogues.en)
const wanted = [...english.keys()].filter((code) => !code.startsWith(englishOnly))

describe.each(Object.keys(catalogues).filter((language) => language !== 'en'))('%s', (language) => {
  const translated = sentencesOf(catalogues[language])

  test('lacks no message', () => expect(wanted.filter((code) => !translated.get(code)?.trim())).toEqual([]))

  test('has no message that is unused', () =>
    expect([...translated.keys()].filter((code) => !wanted.includes(code))).toEqual([]))

  test('gives each message the same facts', () => {
    const differing = [...translated].filter(
      ([code, text]) => String(factsIn(code, text)) !== String(factsIn(code, english.get(code) ?? '')),
    )
    expect(differing).toEqual([])
  })

  test('uses no English quotation marks', () =>
    expect([...translated].filter(([, text]) => /["”]/.test(text))).toEqual([]))
})

test.each([
  ['de-DE', '8·3:4 ergibt 6', '0 Punkte', '1.000.000 Punkte'],
  ['fr-FR', '8×3÷4 fait 6', '0 point', '1\u202f000\u202f000 points'],
  ['es-ES', '8×3:4 da 6', '0 puntos', '1.000.000 puntos'],
])('%s has its own signs, plurals and numbers', (locale, ...expected) => {
  const said = [
    message('foggle.statement', { text: '8×3÷4', value: '6' }),
    ...[0, 1e6].map((count) => message('common.points', { count })),
  ]
  expect(said.map(wordsIn(locale).say)).toEqual(expected)
})
