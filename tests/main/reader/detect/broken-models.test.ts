import { expect, test, vi } from 'vitest'
import { read, sheetOf, textsOf, words } from './support.ts'

const lost = vi.hoisted(() => new Set())
vi.mock('../../../../src/main/resources.ts', async (original) => {
  const real = await original()
  const resourcePath = (...parts) =>
    lost.has(parts.at(-1)) ? ['nowhere', ...parts].join('/') : real.resourcePath(...parts)
  return { ...real, resourcePath }
})

test('a model that cannot load is named, and is loaded once it is back', async () => {
  const entries = words.slice(0, 2)
  const { image } = await sheetOf({ entries, style: 'print' })
  const failureOf = (file) => ({ problem: { code: 'models.cannotLoad', facts: { file } } })
  lost.add('finder.onnx').add('recogniser.onnx')
  await expect(read(image)).rejects.toMatchObject(failureOf('finder.onnx'))

  lost.delete('finder.onnx')
  await expect(read(image)).rejects.toMatchObject(failureOf('recogniser.onnx'))
  expect((await read(image, { reader: 'tesseract' })).entries).toHaveLength(2)

  lost.clear()
  expect(textsOf((await read(image)).entries)).toEqual(entries)
})
