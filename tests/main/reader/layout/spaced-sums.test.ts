import { createCanvas } from '@napi-rs/canvas'
import { expect, test } from 'vitest'
import { toImage } from '../../../../src/main/reader/image/canvas.ts'
import { makeSumsPen } from '../../../support/sheets-sums.ts'
import { pageOf, read, sumTask, textsOf, turned, typeset } from '../detect/support.ts'

const sums = ['2+3=5', '8×3+4=28', '28=4×9-8', '7-1=6', '(8-4)×7=28']
const short = ['2+3=5', '4×7=28', '9-5=4']
const readSums = (image) => read(image, { task: sumTask })

/** `write` gets a pen for sums whose digits are 32 pixels high, and the canvas's context. */
const sumsPage = (gaps, write, seed = 1) =>
  pageOf((_, context) => write(makeSumsPen(context, { size: 32, gaps, seed }), context), { seed })

test.each([
  [0.7, 1.3, 1],
  [1.2, 2, 2],
  [0.4, 2.6, 3],
])("signs that stand %d to %d digits' heights apart are one sum", async (least, most, seed) => {
  const write = (pen) => sums.forEach((sum, row) => pen(sum, 90, 250 + 150 * row))
  const { entries, warnings } = await readSums(await sumsPage([least, most], write, seed))
  expect(textsOf(entries)).toEqual(sums)
  expect(entries.filter(({ suspect }) => suspect)).toEqual([])
  expect(warnings).toEqual([])
})

test('two columns of spaced sums stay apart, without their numbers', async () => {
  const image = await sumsPage([0.8, 1.1], (pen) =>
    [...short, ...short].forEach((sum, at) => {
      const [x, y] = [at < 3 ? 60 : 620, 250 + 110 * (at % 3)]
      pen(`${at + 1}.`, x, y)
      pen(sum, x + 70, y)
    }),
  )
  expect(textsOf((await readSums(image)).entries)).toEqual([...short, ...short])
})

test.each([1, 2])('spaced sums that need %i quarter turns are read upright', async (quarterTurns) => {
  const image = await sumsPage([1.2, 2], (pen) => sums.forEach((sum, row) => pen(sum, 90, 250 + 150 * row)))
  const sheet = await readSums(turned(image, 4 - quarterTurns))
  expect([sheet.quarterTurns, textsOf(sheet.entries)]).toEqual([quarterTurns, sums])
})

test('a close-up of three signs is read', async () => {
  const canvas = createCanvas(1600, 900)
  const context = canvas.getContext('2d')
  context.fillStyle = '#e8e2dc'
  context.fillRect(0, 0, 1600, 900)
  makeSumsPen(context, { size: 220, gaps: [1.2, 1.6], seed: 1 })('7-2', 200, 450)
  expect(textsOf((await readSums(toImage(canvas))).entries)).toEqual(['7-2'])
})

test("a worksheet's boxes and sideways print are no answers", async () => {
  const image = await sumsPage([0.9, 1.4], (pen, context) => {
    short.forEach((sum, row) => pen(sum, 190, 300 + 140 * row))
    Object.assign(context, { strokeStyle: '#222', lineWidth: 2 })
    for (const row of short.keys()) {
      context.strokeRect(165, 262 + 140 * row, 640, 76)
      context.strokeRect(860, 278 + 140 * row, 44, 44)
    }
    context.translate(0, 1400)
    context.rotate(-Math.PI / 2)
    typeset(context, ['This page may be copied for use in the classroom, but may not be sold'], 70, 28)
  })
  const { entries, quarterTurns } = await readSums(image)
  expect(quarterTurns).toBe(0)
  expect(textsOf(entries.filter(({ printed }) => !printed))).toEqual(short)
  expect(entries.at(-1)).toMatchObject({ printed: true })
})

test('a sum up the margin, and a number on its own, are asked about', async () => {
  const image = await sumsPage([0.3, 0.5], (pen, context) => {
    sums.forEach((sum, row) => pen(sum, 200, 250 + 100 * row))
    pen('6', 600, 1100)
    context.translate(1000, 500)
    context.rotate(Math.PI / 2)
    pen('5×4+8=28', 0, 0)
  })
  const { entries } = await readSums(image)
  expect(textsOf(entries.filter(({ suspect }) => !suspect))).toEqual(sums)
  expect(textsOf(entries.filter(({ suspect }) => suspect))).toEqual([expect.any(String), '5×4+8=28'])
})

test('a full page of spaced sums is a list, though it has more signs than any list has words', async () => {
  const long = Array.from({ length: 20 }, (_, row) => `${2 + (row % 8)}×${3 + (row % 5)}+4-6+8=28`)
  const image = await sumsPage([1.6, 2], (pen) => long.forEach((sum, row) => pen(sum, 50, 90 + 70 * row)))
  const texts = textsOf((await readSums(image)).entries)
  expect(texts).toHaveLength(long.length)
  expect(texts.filter((text, at) => text === long[at]).length).toBeGreaterThanOrEqual(18)
})

test('signs that stand close above each other are no print in a margin', async () => {
  const image = await sumsPage([1.5, 2], (pen) =>
    [...sums, ...sums, ...sums].forEach((sum, row) => pen(sum, 50, 120 + 56 * row)),
  )
  const { entries, warnings } = await readSums(image)
  expect(warnings).toEqual([])
  expect(textsOf(entries).filter((text) => sums.includes(text)).length).toBeGreaterThanOrEqual(12)
})
