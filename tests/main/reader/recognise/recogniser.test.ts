import { createCanvas } from '@napi-rs/canvas'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { makeDecoder } from '../../../../src/main/reader/decode/decoder.ts'
import { freeReading } from '../../../../src/main/reader/decode/free.ts'
import { likeness, parseEmbedding } from '../../../../src/shared/glyphs.ts'
import { alphabet } from '../../../../src/main/reader/recognise/alphabet.ts'
import { loadRecogniser } from '../../../../src/main/reader/recognise/recogniser.ts'
import { resourcePath } from '../../../../src/main/resources.ts'
import { makePen } from '../../../support/sheets-pen.ts'
import { sumTask, wordTask } from '../decode/frames.ts'

const recogniser = await loadRecogniser()

function write(text, { style = 'print', size = 46, strength = 1, crossOut = false } = {}) {
  const [width, height] = [size * (text.length + 2), size * 3]
  const context = createCanvas(width, height).getContext('2d')
  context.fillStyle = 'white'
  context.fillRect(0, 0, width, height)
  const pen = makePen(context, style, size, 1)
  const box = pen.write(text, size / 2, size * 2)
  if (crossOut) pen.crossOut(box)
  const { data } = context.getImageData(0, 0, width, height)
  const grey = (_, i) => 230 - strength * 0.9 * (255 - data[4 * i + 1])
  return { width, height, data: Uint8Array.from({ length: width * height }, grey) }
}
const choose = async (task, crop) => makeDecoder(task).choose(await recogniser.recognise(crop))

test('the model fits its alphabet and stays under 10 MB', async () => {
  const { count, chances } = await recogniser.recognise(write('line'))
  expect(Number.isInteger(count)).toBe(true)
  expect(chances.subarray(0, alphabet.length).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 3)
  expect(readFileSync(resourcePath('models', 'recogniser.onnx')).length).toBeLessThan(10e6)
})

test.each([{ size: 20 }, { size: 200 }, { strength: 0.15 }])(
  'size and faintness do not matter: %o',
  async (how) => {
    expect(freeReading(await recogniser.recognise(write('stone', how))).text).toBe('stone')
  },
)

test.each([
  ['[5+2]*[3+1]', '(5+2)×(3+1)'],
  ['8÷4+6/3=4', '8÷4+6÷3=4'],
  ['9:3-2·7=0', '9÷3-2×7=0'],
  ['3+1=4, 4×7=28', '3+1=4,4×7=28'],
  ['3+1=4; 4x7=28', '3+1=4,4×7=28'],
])('the signs in %s are read', async (written, text) => {
  expect((await choose(sumTask(), write(written, { style: 'sums' }))).text).toBe(text)
})

test('a list number is shed, and is a mark when alone', async () => {
  expect((await choose(wordTask(), write('12. lines'))).text).toBe('lines')
  expect((await choose(wordTask(), write('12.'))).kind).toBe('mark')
})

test('a crossed-out word is known as one', async () => {
  expect(await choose(wordTask(), write('lines', { crossOut: true }))).toMatchObject({ crossedOut: true })
})

test('a letter looks more like itself in another word than like other letters', async () => {
  const [, , n, e] = parseEmbedding((await choose(wordTask(), write('lines'))).look)
  const [, otherE, otherN] = parseEmbedding((await choose(wordTask(), write('tens'))).look)
  expect(likeness(n, otherN)).toBeGreaterThan(likeness(n, otherE))
  expect(likeness(e, otherE)).toBeGreaterThan(likeness(e, otherN))
})

test.each([
  [0, 0, () => 0],
  [1, 1, () => 0],
  [60, 30, (i) => 250 + (i % 5)],
  [60, 30, () => 0],
  [9000, 6, (i) => (i % 3 ? 255 : 0)],
  [6, 3000, (i) => (i % 6 === 2 ? 0 : 255)],
])('a %i by %i crop with no writing is never a sure entry', async (width, height, shade) => {
  const crop = { width, height, data: Uint8Array.from({ length: width * height }, (_, i) => shade(i)) }
  for (const task of [wordTask(), sumTask()]) expect((await choose(task, crop)).sure).toBe(false)
})
