import { expect, test } from 'vitest'
import { about, message, sentences, someOf, verbatim } from '../../../src/shared/messages/message.ts'
import { pseudoLocale } from '../../../src/shared/messages/pseudo.ts'
import { messageSchema } from '../../../src/shared/messages/schema.ts'
import { english, wordsIn } from '../../../src/shared/messages/words.ts'

test('a count chooses its form, and has a true minus sign', () => {
  expect([1, 1200, -4].map((count) => english.t('common.points', { count }))).toEqual([
    '1 point',
    '1,200 points',
    '−4 points',
  ])
})

test('a message can be the fact of another', () => {
  const said = about('list.txt', sentences(message('common.cancelled'), false, verbatim('Twice.')))
  expect(english.say(said)).toBe('list.txt: Cancelled. Twice.')
  expect(english.say(sentences(...someOf([...'abcde'].map(verbatim))))).toBe('a b c 2 others')
})

test.each(['{{subject}}', '{{message}}', '$t(common.cancelled)', '<b>&', '$& $1', 'a:b.c', ''])(
  'what a person typed stays as it is: %s',
  (text) => {
    expect(english.say(about(text, verbatim('x')))).toBe(`${text}: x`)
    expect(english.say(about('x', verbatim(text)))).toBe(`x: ${text}`)
    expect(english.say(about(text, verbatim(text)))).toBe(`${text}: ${text}`)
  },
)

test('the pseudo-locale stretches our words and leaves the facts', () => {
  const said = about('Anna', message('common.points', { count: 2 }))
  expect(wordsIn(pseudoLocale).say(said)).toBe('Anna: «2 pööîînts»')
})

test('a stored message must have a code of the catalogue', () => {
  expect(messageSchema.safeParse(about('a', message('common.points', { count: 2 }))).success).toBe(true)
  expect(messageSchema.safeParse({ code: 'common.nothing' }).success).toBe(false)
})
