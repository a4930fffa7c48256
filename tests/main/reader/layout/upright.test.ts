import { expect, test } from 'vitest'
import { pageOf, read, textsOf, turned } from '../detect/support.ts'

const linesOf = (lines: string[]) =>
  pageOf((pen) => lines.forEach((line, row) => pen.write(line, 120, 250 + 110 * row)))

test('a page that reads no better upside down is left as it is', async () => {
  // These letters are letters either way up, and spell nothing.
  const image = await linesOf(['sdou', 'unod', 'noxs', 'pnoz', 'zosu'])
  for (const photo of [image, turned(image, 2)]) expect((await read(photo)).quarterTurns).toBe(0)
})

test('an upside-down page is turned, though none of its words is on the board', async () => {
  const words = ['because', 'friday', 'watch', 'every', 'kitchen', 'brother']
  const { entries, quarterTurns, warnings } = await read(turned(await linesOf(words), 2))
  expect([quarterTurns, textsOf(entries), warnings]).toEqual([2, words, []])
})

test('one word that is no answer does not turn a page, even if it reads better so', async () => {
  expect((await read(turned(await linesOf(['kitchen']), 2))).quarterTurns).toBe(0)
  expect((await read(turned(await linesOf(['spin']), 2))).quarterTurns).toBe(2)
})
