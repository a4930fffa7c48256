import { readFileSync } from 'node:fs'
import { afterAll, expect, test } from 'vitest'
import { sampleSheets } from '../../../scripts/sample-round.ts'
import { createReader } from '../../../src/main/reader/process/client.ts'
import { resourcePath } from '../../../src/main/resources.ts'
import { drawSheet } from '../../support/sheets.ts'
import { turnedFile, withExif } from './image/pictures.ts'
import { holdsMiddleOf, wordsRequest } from './requests.ts'

const reader = createReader()
afterAll(() => reader.close())

const entries = ['planet', 'strike', 'donate', 'token']
const large = await drawSheet({ entries, name: 'North', size: 4000 })
const sideways = await turnedFile(large.jpeg, 3)

test.each([
  ['with EXIF', withExif(sideways, 6), undefined],
  ['without EXIF', sideways, 3000],
])(
  'boxes of a 12-megapixel photo stored sideways %s lie in its upright pixels',
  async (_, file, turnedWidth) => {
    const reading = await reader.read(wordsRequest(file))
    expect(reading.entries.map(({ text }) => text)).toEqual(entries)
    expect(reading.entries.every(({ box }, index) => holdsMiddleOf(box, large.boxes[index]!))).toBe(true)
    expect(holdsMiddleOf(reading.heading!.box!, large.nameBox!)).toBe(true)
    expect(reading.turned?.width).toBe(turnedWidth)
  },
)

test('a spot is given and answered in the same pixels', async () => {
  const box = large.boxes[2]!
  const point = { kind: 'point', x: box[0] + box[2] / 2, y: box[1] + box[3] / 2 } as const
  for (const spot of [point, { kind: 'join', box } as const]) {
    const readings = await reader.readSpot(wordsRequest(large.jpeg), spot)
    expect(readings).toMatchObject([{ text: 'donate' }])
    expect(holdsMiddleOf(readings[0]!.box, box)).toBe(true)
  }
})

test.each(sampleSheets)(
  'the sample sheet of $name reads with no silent mistake and little review',
  async (sheet) => {
    const file = readFileSync(resourcePath('sample', `${sheet.name.toLowerCase()}.jpg`))
    const [photo] = await reader.prepare(file)
    const { heading, entries } = await reader.read(wordsRequest(photo!.jpeg))
    expect(heading).toMatchObject({ name: sheet.name, sure: true })
    expect(entries).toHaveLength(sheet.entries.length)
    const settled = entries.map(({ text, sure, crossedOut }, index) =>
      sure && !crossedOut ? text : sheet.entries[index],
    )
    expect(settled).toEqual(sheet.entries)
    expect(sheet.entries.filter((_, index) => entries[index]!.crossedOut)).toEqual(sheet.crossedOut ?? [])
    expect(entries.filter(({ sure, crossedOut }) => !sure && !crossedOut).length).toBeLessThanOrEqual(3)
  },
)

test('a rare word is not split into two common ones', async () => {
  const written = ['strikeout', 'trinket', 'planet', 'strike', 'pastel', 'star', 'plant']
  const { jpeg } = await drawSheet({ name: 'North', entries: written })
  expect((await reader.read(wordsRequest(jpeg))).entries.map(({ text }) => text)).toEqual(written)
})
