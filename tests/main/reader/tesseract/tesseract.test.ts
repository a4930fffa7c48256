import { createCanvas, GlobalFonts } from '@napi-rs/canvas'
import { afterAll, expect, test } from 'vitest'
import { toImage } from '../../../../src/main/reader/image/canvas.ts'
import type { GreyImage } from '../../../../src/main/reader/image/image.ts'
import { stopTesseract } from '../../../../src/main/reader/tesseract/engine.ts'
import { readCropWithTesseract } from '../../../../src/main/reader/tesseract/read-crop.ts'
import { resourcePath } from '../../../../src/main/resources.ts'
import { makePen, type Style } from '../../../support/sheets-pen.ts'
import { sumsTask, wordsTask } from '../requests.ts'

GlobalFonts.registerFromPath(resourcePath('fonts', 'NotoSans-Regular.ttf'), 'typeset')
afterAll(stopTesseract)

function cropOf(text: string, style: Style | 'typeset' = 'print'): GreyImage {
  const canvas = createCanvas(40 + 34 * text.length, 64)
  const context = canvas.getContext('2d')
  context.fillStyle = '#eee'
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.fillStyle = 'black'
  context.font = '44px typeset'
  if (style === 'typeset') context.fillText(text, 10, 47)
  else makePen(context, style, 46, 1).write(text, 10, 47)
  const { width, height, data } = toImage(canvas)
  return { width, height, data: new Uint8Array(width * height).map((_, at) => data[at * 4]!) }
}

test('a clear word on the board is sure, without its list number', async () => {
  expect(await readCropWithTesseract(cropOf('planet'), wordsTask)).toMatchObject({
    text: 'planet',
    sure: true,
  })
  expect(await readCropWithTesseract(cropOf('12. SEAT', 'capitals'), wordsTask)).toMatchObject({
    text: 'seat',
  })
})

test.each(['plart', 'pleet', 'stone'])(
  '%s, which cannot score, is kept as written and goes to a person',
  async (text) => {
    expect(await readCropWithTesseract(cropOf(text), wordsTask)).toMatchObject({ text, sure: false })
  },
)

test('a house word can be sure', async () => {
  const task = { ...wordsTask, extraWords: ['plart'] }
  expect(await readCropWithTesseract(cropOf('plart'), task)).toMatchObject({ text: 'plart', sure: true })
})

test('joined writing is misread, and no misreading is sure', async () => {
  const misread = []
  for (const word of ['star', 'seat', 'trap', 'ape', 'rink', 'slar', 'lanc', 'nole']) {
    const reading = await readCropWithTesseract(cropOf(word, 'joined'), wordsTask)
    if (reading.text !== word) misread.push(reading)
  }
  expect(misread.length).toBeGreaterThan(2)
  expect(misread.filter(({ sure }) => sure)).toEqual([])
})

test('blank paper spells nothing', async () => {
  expect(await readCropWithTesseract(cropOf(''), wordsTask)).toMatchObject({ text: '', sure: false })
})

test('a true sum can be sure, and a false one stays false and goes to a person', async () => {
  const read = (text: string) => readCropWithTesseract(cropOf(text, 'typeset'), sumsTask)
  expect(await read('5x4+8=28')).toMatchObject({ text: '5x4+8=28', sure: true })
  expect(await read('5x4+6=28')).toMatchObject({ text: '5x4+6=28', sure: false })
})
