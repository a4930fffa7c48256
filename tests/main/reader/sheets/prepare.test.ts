import { describe, expect, test } from 'vitest'
import { readPhoto } from '../../../../src/main/reader/process/read.ts'
import { boxInOriginal } from '../../../../src/main/reader/sheets/origin.ts'
import { preparePhotos } from '../../../../src/main/reader/sheets/prepare.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { photographTable } from '../../../support/sheets-camera.ts'
import { fillAnswerPage } from '../../../support/sheets-printed.ts'
import { drawPage } from '../../../support/sheets.ts'
import { holdsMiddleOf, wordsRequest } from '../requests.ts'

const names = ['North', 'East', 'South', 'West']
const entries = ['planet', 'strike', 'donate', 'token', 'plan', 'star']
const pages = names.map((name, seed) => drawPage({ name, entries, seed }))
const read = (photo, owner?) => readPhoto({ ...wordsRequest(photo.jpeg), owner }, () => {})

test('each sheet round a table is cut out, named and placed, whichever way it faces', async () => {
  const places = [
    [0.48, 0.25, 180],
    [0.17, 0.55, 93],
    [0.83, 0.55, -50],
    [0.5, 0.75, 2],
  ]
  const { jpeg, place } = photographTable(places.map(([x, y, turn], at) => ({ ...pages[at], x, y, turn })))
  const photos = await preparePhotos(jpeg)
  expect(photos).toMatchObject(names.map(() => ({ among: 4, warnings: [] })))
  const seen = []
  for (const photo of photos) {
    const reading = await read(photo)
    const at = names.indexOf(reading.heading.name)
    seen.push(reading.heading.sure && reading.heading.name)
    expect(reading.entries.map(({ text }) => text)).toEqual(entries)
    const boxes = reading.entries.map(({ box }) => boxInOriginal(box, photo, reading))
    expect(boxes.filter((box, index) => !holdsMiddleOf(box, place(at, pages[at].boxes[index])))).toEqual([])
  }
  expect(seen.toSorted()).toEqual(names.toSorted())
})

test('printed answer sheets are cut out too, on a pale table', async () => {
  const printed = await Promise.all(['East', 'West'].map((name) => fillAnswerPage({ name, entries })))
  const laid = printed.map(({ canvas }, at) => ({ canvas, x: 0.27 + 0.46 * at, y: 0.5, turn: 178 * at }))
  const photos = await preparePhotos(photographTable(laid, { table: '#d8d4cc', height: 0.75 }).jpeg)
  const readings = [await read(photos[0]), await read(photos[1])]
  expect(readings.map(({ heading, entries }) => [heading.name, entries.length])).toEqual([
    ['East', 6],
    ['West', 6],
  ])
})

test('sheets that overlap get a message, and no sure name', async () => {
  const laid = [0.35, 0.66].map((x, at) => ({ ...pages[at], x, y: 0.48 + 0.05 * at, turn: 180 * at }))
  const photos = await preparePhotos(photographTable(laid, { height: 0.65 }).jpeg)
  expect(photos).toHaveLength(1)
  const { mixed, heading, warnings } = await read(photos[0])
  expect([mixed, heading?.sure ?? false]).toEqual([true, false])
  expect(warnings.map(english.say).join()).toMatch(/(North and East|East and North), touching or overlapping/)
})

test('a sheet that is too small to read says so', async () => {
  const { jpeg } = photographTable([{ ...pages[0], x: 0.5, y: 0.5 }], { height: 0.45, size: 1100 })
  expect((await read({ jpeg })).warnings.map(english.say).join()).toMatch(/too small/)
})

describe('one sheet is left whole', () => {
  const long = [...entries, ...entries, ...entries, ...entries]
  const spoilt = (spoil) => {
    const { canvas } = drawPage({ name: 'North', entries: long })
    spoil(canvas.getContext('2d'), canvas)
    return photographTable([{ canvas, x: 0.5, y: 0.5 }], { height: 0.9, size: 1600 }).jpeg
  }
  const band =
    (colour, top, tall) =>
    (context, { width }) => {
      context.fillStyle = colour
      context.fillRect(0, top, width, tall)
    }
  test.each([
    ['the hard shadow of an arm', band('#0007', 420, 160)],
    ['half of it in shade', band('#0006', 0, 500)],
    ['a thick line of the table’s colour', band('#6b4a2f', 520, 16)],
    [
      'heavy boxes',
      (context) => {
        context.lineWidth = 16
        for (const left of [60, 420]) context.strokeRect(left, 170, 330, 600)
      },
    ],
  ])('with %s', async (_, spoil) => {
    expect(await preparePhotos(spoilt(spoil))).toMatchObject([{ among: 1, width: 1600 }])
  })

  test('with a strip of a neighbour’s sheet in the frame', async () => {
    const laid = [
      { ...pages[0], x: 0.45, y: 0.5 },
      { ...pages[1], x: 1.1, y: 0.5 },
    ]
    expect(await preparePhotos(photographTable(laid, { height: 0.9, size: 1600 }).jpeg)).toHaveLength(1)
  })
})

test('a sheet with another’s name keeps it when it was handed in for someone', async () => {
  const { jpeg } = photographTable([{ ...pages[0], x: 0.5, y: 0.5 }], { height: 0.95, size: 1600 })
  expect((await read({ jpeg }, 'West')).heading?.name).toBe('North')
})
