// training/lint holds the Python that trains the network to the same fixture.
import { expect, test } from 'vitest'
import { alphabet } from '../../../../src/main/reader/recognise/alphabet.ts'
import { prepare } from '../../../../src/main/reader/recognise/prepare.ts'
import twins from '../../../fixtures/twins.json' with { type: 'json' }

/** The grey that `inkOf` turns back into this many ninths of full ink. */
const greyOf = (ninths: string) => (ninths === '0' ? 255 : Math.round(255 * 0.92 * (1 - Number(ninths) / 9)))

test('the app and training list the same classes', () => expect(alphabet).toBe(twins.alphabet))

test.each(twins.cases)('the app frames ink as training does: $name', ({ ink, stretch, reach, framed }) => {
  const crop = { width: ink[0].length, height: ink.length, data: Uint8Array.from(ink.join(''), greyOf) }
  const { width, height, data } = prepare(crop, { stretch, reach, slant: 0 })
  const rows = framed.map((row) => Buffer.from(row, 'hex'))

  expect(height).toBe(rows.length)
  // The app adds blank columns on the right, as training does to a whole batch.
  expect(width - rows[0].length).toBeOneOf([4, 5, 6, 7])
  const errors = data.map((value, at) =>
    Math.abs(255 * value - (rows[Math.floor(at / width)][at % width] ?? 0)),
  )
  expect(Math.max(...errors)).toBeLessThan(1.5)
})
