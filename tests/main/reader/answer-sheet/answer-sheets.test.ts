import { readFileSync } from 'node:fs'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { expect, test } from 'vitest'
import { sortIntoBoxes } from '../../../../src/main/reader/answer-sheet/boxes.ts'
import { nameCode } from '../../../../src/main/answer-sheet/code.ts'
import { findCodes, type FoundCode } from '../../../../src/main/reader/answer-sheet/find-codes.ts'
import { decodeImage } from '../../../../src/main/reader/image/decode.ts'
import { renderPages } from '../../../../src/main/reader/image/pdf.ts'
import type { SheetReading } from '../../../../src/main/reader/reader.ts'
import { readPhoto } from '../../../../src/main/reader/process/read.ts'
import { makeAnswerSheets } from '../../../../src/main/reports/answer-sheets.ts'
import { photograph } from '../../../support/sheets-camera.ts'
import { seededRandom } from '../../../support/sheets-pen.ts'
import { fillAnswerSheet, fillPage, printedPages } from '../../../support/sheets-printed.ts'
import { turnedFile } from '../image/pictures.ts'
import { holdsMiddleOf, sumsTask, wordsRequest } from '../requests.ts'

const read = (jpeg: Uint8Array, names?: string[]) => readPhoto(wordsRequest(jpeg, names), () => {})
const texts = ({ entries }: SheetReading) => entries.map(({ text }) => text)

const entries =
  'star plan plane planet rink told seat lean trap donate ape note tape strike loud pear tank steal'.split(
    ' ',
  )
const filled = await fillAnswerSheet({ name: 'East', entries, tilt: -7 })

test.each([
  ['boggle', 'a4', 1132],
  ['foggle', 'letter', 1236],
] as const)('%s on %s has a page a player, with four codes that name them', async (family, paper, width) => {
  const names = ['Zoë Łęcka', 'Ελένη Дмитриева', '<b>x</b> =1+1 '.repeat(20)]
  const pdf = await makeAnswerSheets({
    family,
    paper,
    title: 'League',
    players: names.map((name) => ({ name })),
  })
  const pages = []
  for await (const { image } of renderPages(Buffer.from(pdf), 1600)) {
    expect(Math.abs(image.width - width)).toBeLessThan(2)
    pages.push(await findCodes(image))
  }
  expect(pages).toMatchObject(
    names.map((name) => Array(4).fill({ family, paper, name: nameCode(name).slice(0, 6) })),
  )
})

test('a filled and tilted sheet reads back with its player, and nothing printed is an entry', async () => {
  const reading = await read(filled.jpeg)
  expect(reading).toMatchObject({ heading: { name: 'East', sure: true }, warnings: [] })
  expect(texts(reading)).toEqual(entries)
  expect(reading.entries.every(({ box }, index) => holdsMiddleOf(box, filled.boxes[index]!))).toBe(true)
})

test('a sheet that release 1 printed still reads, with its player', async () => {
  const [page] = await printedPages(readFileSync('tests/fixtures/format-2/answer-sheet.pdf'))
  const { canvas } = fillPage(page, { entries: ['star', 'plan'], isWorksheet: false })
  const reading = await read(photograph(canvas).jpeg)
  expect(reading).toMatchObject({ heading: { name: 'East', sure: true }, warnings: [] })
  expect(texts(reading)).toEqual(['star', 'plan'])
})

test('a sheet finds its player under a new name, even if another has taken the old one', async () => {
  const { jpeg } = await fillAnswerSheet({ name: 'East', sheetCode: 'K3X9A', entries: ['star'] })
  const reading = await readPhoto({ ...wordsRequest(jpeg), sheetCodes: { K3X9A: 'South' } }, () => {})
  expect(reading).toMatchObject({ heading: { name: 'South', sure: true }, warnings: [] })
})

test('the codes stand a sideways sheet upright', async () => {
  const { jpeg, boxes } = await fillAnswerSheet({ name: 'West', entries: ['planet'] })
  const reading = await read(await turnedFile(jpeg, 1))
  expect(reading).toMatchObject({
    heading: { name: 'West' },
    turned: { width: 1200 },
    entries: [{ text: 'planet' }],
  })
  expect(holdsMiddleOf(reading.entries[0]!.box, boxes[0]!)).toBe(true)
})

test('sums read back from a Foggle sheet', async () => {
  const sums = ['5x4+8=28', '8+5x4=28']
  const { jpeg } = await fillAnswerSheet({
    name: 'North',
    entries: sums,
    family: 'foggle',
    paper: 'letter',
    tilt: 4,
  })
  const reading = await readPhoto({ ...wordsRequest(jpeg), task: sumsTask }, () => {})
  expect(reading.heading).toEqual({ name: 'North', sure: true })
  expect(texts(reading).map((text) => text.replace('×', 'x'))).toEqual(sums)
})

test('a blank sheet has a player and no entries', async () => {
  const { jpeg } = await fillAnswerSheet({ name: 'South', entries: [] })
  expect(await read(jpeg)).toEqual({
    heading: { name: 'South', sure: true },
    entries: [],
    warnings: [],
    quarterTurns: 0,
  })
})

test('writing beside the name or under the boxes, and two words in a box, go to a person', async () => {
  const outside = [
    { text: 'tank', x: 50, y: 48.5 },
    { text: 'token', x: 110, y: 21 },
    { text: 'park', x: 80, y: 276 },
  ]
  const reading = await read(
    (await fillAnswerSheet({ name: 'East', entries: ['ape', 'star'], outside })).jpeg,
  )
  const sureness = Object.fromEntries(reading.entries.map(({ text, sure }) => [text, sure]))
  expect(sureness).toEqual({ ape: false, tank: false, star: true, token: false, park: false })
  expect(reading.warnings).toEqual([{ code: 'paper.outsideBoxes' }])
})

test('every box with ink in it gives an entry, even where no writing was found, and grain is not ink', async () => {
  const { image } = await decodeImage(filled.jpeg, Infinity)
  const codes = (await findCodes(image)) as [FoundCode]
  const random = seededRandom(1)
  image.data.forEach((value, at) => (image.data[at] = value + 30 * (random() - random())))
  const { inside } = await sortIntoBoxes(image, [], codes, async () => undefined)
  expect(inside).toMatchObject(entries.map(() => ({ sure: false })))
  expect(inside.every(({ box }, index) => holdsMiddleOf(box, filled.boxes[index]!))).toBe(true)
})

test('a sheet printed for someone else proposes no player', async () => {
  const reading = await read((await fillAnswerSheet({ name: 'Easton', entries: ['star'] })).jpeg)
  expect(reading.heading).toBeUndefined()
  expect(reading).toMatchObject({
    entries: [{ text: 'star' }],
    warnings: [{ code: 'paper.printedForStranger' }],
  })
})

async function collage(width: number, height: number, photos: Buffer[]): Promise<Buffer> {
  const canvas = createCanvas(width, height)
  for (const [index, photo] of photos.entries())
    canvas.getContext('2d').drawImage(await loadImage(photo), index * 1200, 0)
  return canvas.toBuffer('image/jpeg', 90)
}

test('a photo of the top half is read, with a warning', async () => {
  const { jpeg } = await fillAnswerSheet({ name: 'East', entries: ['star', 'plan'] })
  const reading = await read(await collage(1200, 800, [jpeg]))
  expect(texts(reading)).toEqual(['star', 'plan'])
  expect(reading).toMatchObject({ heading: { name: 'East' }, warnings: [{ code: 'paper.cornersHidden' }] })
})

test('two sheets in one photo are refused, rather than given to one player', async () => {
  const { jpeg } = await fillAnswerSheet({ name: 'West', entries: ['token'] })
  await expect(read(await collage(2400, 1600, [filled.jpeg, jpeg]))).rejects.toThrow(
    'answer sheets that touch or overlap',
  )
})
