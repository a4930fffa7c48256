import { createCanvas } from '@napi-rs/canvas'
import { expect, test } from 'vitest'
import { toImage } from '../../../../src/main/reader/image/canvas.ts'
import { makePen } from '../../../support/sheets-pen.ts'
import { pageOf, read, sheetOf, sumTask, textsOf, words } from './support.ts'

test.each([
  ['8+5=13', 330],
  ['(4+2)x3', 200],
  ['7+4', 600],
])('a close-up of %s is read', async (sum, size) => {
  const canvas = createCanvas(1600, 900)
  const context = canvas.getContext('2d')
  context.fillStyle = '#e8e2dc'
  context.fillRect(0, 0, 1600, 900)
  makePen(context, 'sums', size, 1).write(sum, 200, 450 + size / 3)
  expect(textsOf((await read(toImage(canvas), { task: sumTask })).entries)).toEqual([sum.replace('x', '×')])
})

test('five words that fill the page are read', async () => {
  const five = words.slice(0, 5)
  const image = await pageOf((pen) => five.forEach((word, at) => pen.write(word, 100, 260 + 285 * at)), {
    size: 260,
  })
  expect(textsOf((await read(image)).entries)).toEqual(five)
})

test('a sheet that lies corner to corner is read', async () => {
  const { image } = await sheetOf({ entries: words, tilt: 47, size: 2000 })
  expect(textsOf((await read(image)).entries)).toEqual(words)
})

test('a last 1 that stands apart belongs to its sum', async () => {
  const image = await pageOf(
    (pen, context) => {
      for (const [line, gap] of [14, 45, 60].entries()) {
        const y = 300 + 140 * line
        const [left, , width] = pen.write('5+6=', 150, y)
        context.fillStyle = '#223'
        for (const x of [22, 22 + gap]) context.fillRect(left + width + x, y - 45, 4, 47)
      }
    },
    { style: 'sums', size: 60 },
  )
  expect(textsOf((await read(image, { task: sumTask })).entries)).toEqual(Array(3).fill('5+6=11'))
})
