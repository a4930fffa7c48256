import { createCanvas } from '@napi-rs/canvas'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { hashOf } from '../../../../src/main/files/hash.ts'
import { freeReading } from '../../../../src/main/reader/decode/free.ts'
import { openTools } from '../../../../src/main/reader/layout/tools.ts'
import { alphabet } from '../../../../src/main/reader/recognise/alphabet.ts'
import { manifests } from '../../../../src/main/reader/recognise/manifest.ts'
import { findSecondModel } from '../../../../src/main/reader/recognise/second-model.ts'
import { loadSecondRecogniser } from '../../../../src/main/reader/recognise/second-recogniser.ts'
import { resourcePath } from '../../../../src/main/resources.ts'
import { makePen } from '../../../support/sheets-pen.ts'
import { wordTask } from '../decode/frames.ts'

const real = findSecondModel()?.folder
afterEach(() => void vi.unstubAllEnvs())

function write(text, style = 'print') {
  const [width, height] = [46 * (text.length + 2), 140]
  const context = createCanvas(width, height).getContext('2d')
  context.fillStyle = 'white'
  context.fillRect(0, 0, width, height)
  makePen(context, style, 46, 1).write(text, 23, 92)
  return { width, height, data: context.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 1) }
}

test('the odds were fitted for the weights that are shipped', () => {
  expect(hashOf(readFileSync(resourcePath('models', 'recogniser.onnx'))).slice(0, 12)).toBe(
    manifests.own.version,
  )
})

test('a damaged copy is bad input when the variable names it, and otherwise a warning', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'strikeout-second-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const name of ['inference.onnx', 'inference.yml']) writeFileSync(join(folder, name), 'Not found')

  vi.stubEnv('STRIKEOUT_SECOND_MODEL', folder)
  await expect(openTools(wordTask(), 'model')).rejects.toMatchObject({ name: 'InputError' })
  vi.stubEnv('STRIKEOUT_SECOND_MODEL', 'none')
  expect((await openTools(wordTask(), 'model', folder)).warnings).toEqual([])
  vi.stubEnv('STRIKEOUT_SECOND_MODEL', '')
  const { readCrop, warnings } = await openTools(wordTask(), 'model', folder)
  expect(JSON.stringify(warnings)).toContain('reader.readWithoutSecondModel')
  const reading = await (await readCrop(write('lines'))).reconsider()
  expect(reading).toMatchObject({ text: 'lines', model: manifests.own.version })
})

describe.skipIf(!real)('the second model', () => {
  test('reads into our alphabet, with cases and signs folded', async () => {
    const second = await loadSecondRecogniser(real)
    const frames = await second.recognise(write('STONE'))
    expect(freeReading(frames).text).toBe('stone')
    expect(frames.chances.subarray(0, alphabet.length).reduce((sum, chance) => sum + chance)).toBeCloseTo(
      1,
      3,
    )
    expect(freeReading(await second.recognise(write('5x4+8=28', 'sums'))).text.replaceAll(' ', '')).toBe(
      '5x4+8=28',
    )
    expect((await second.recognise(write(''))).count).toBe(0)
  })

  test('is named in what is stored', async () => {
    const { readCrop } = await openTools(wordTask(), 'model')
    const { model } = await (await readCrop(write('lines'))).reconsider()
    expect(model).toBe(`${manifests.own.version}+pp-ocrv6-small`)
  })
})
