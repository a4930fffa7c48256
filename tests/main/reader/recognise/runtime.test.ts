import { expect, test } from 'vitest'
import { openSession } from '../../../../src/main/reader/recognise/runtime.ts'
import { resourcePath } from '../../../../src/main/resources.ts'

test('runs that wait together each get their own answer, also after one that fails', async () => {
  const session = await openSession(resourcePath('models', 'finder.onnx'), 'pictures')
  const run = (width, name = 'grey') =>
    session.run({ [name]: { data: new Float32Array(32 * width), dims: [1, 1, 32, width] } })
  const outcomes = await Promise.allSettled([run(256), run(64, 'colour'), run(32)])
  expect(outcomes.map(({ value }) => value?.fine.dims.at(-1))).toEqual([128, undefined, 16])
})
