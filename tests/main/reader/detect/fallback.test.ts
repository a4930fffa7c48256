import { expect, test, vi } from 'vitest'
import { covered, oneEach, read, sheetOf, textsOf, words } from './support.ts'

// An installation that has lost its models.
vi.mock('../../../../src/main/resources.ts', async (original) => {
  const real = await original()
  const resourcePath = (...parts) =>
    parts.at(-1).endsWith('.onnx') ? ['nowhere', ...parts].join('/') : real.resourcePath(...parts)
  return { ...real, resourcePath }
})

test('without the models a sheet is still read, with a warning for each', async () => {
  const { image, boxes } = await sheetOf({ entries: words, style: 'print' })
  const { entries, warnings } = await read(image)
  expect(warnings).toEqual([
    expect.stringMatching(
      /^The model that finds writing could not be loaded \(.*finder\.onnx.*\), so entries may be missed/,
    ),
    expect.stringMatching(
      /^The handwriting model could not be loaded \(.*\), so Tesseract read this sheet\.$/,
    ),
  ])
  expect(covered(entries, boxes)).toEqual(oneEach(boxes))
  expect(textsOf(entries).filter((text, index) => text === words[index]).length).toBeGreaterThan(8)
})

test('choosing Tesseract does not need the handwriting model', async () => {
  const { image } = await sheetOf({ entries: words.slice(0, 2), style: 'print' })
  const { entries, warnings } = await read(image, { reader: 'tesseract' })
  expect(entries).toHaveLength(2)
  expect(warnings.join()).not.toContain('handwriting model')
})
