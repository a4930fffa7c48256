import { expect, test, vi } from 'vitest'
import { makeDecoder } from '../../../../src/main/reader/decode/decoder.ts'
import { reconsider } from '../../../../src/main/reader/decode/reconsider.ts'
import { framesOf, wordTask } from './frames.ts'

const decoder = makeDecoder(wordTask())
const crop = { width: 0, height: 0, data: new Uint8Array() }
const [son, sin] = [framesOf('son'), framesOf('sin')]
const either = (o) => framesOf('s', { o, i: 1 - o }, 'n')

async function read(first, { inOtherViews, bySecond }) {
  const own = { recognise: vi.fn(async () => inOtherViews) }
  const second = bySecond && { recognise: vi.fn(async () => bySecond) }
  const { text, sure } = await reconsider(crop, first, decoder.choose(first), { own, second }, decoder)
  return { text, sure, views: own.recognise.mock.calls.length, seconds: second?.recognise.mock.calls.length }
}

test('clear ink is read once', async () => {
  expect(await read(son, { bySecond: sin })).toEqual({ text: 'son', sure: true, views: 0, seconds: 0 })
})

test('a doubt that the second model settles needs no other view', async () => {
  expect(await read(either(0.6), { bySecond: sin })).toEqual({
    text: 'sin',
    sure: true,
    views: 0,
    seconds: 1,
  })
})

test('a doubt that it leaves open gets the other views too', async () => {
  const opinions = { bySecond: either(0.6), inOtherViews: sin }
  expect(await read(either(0.6), opinions)).toMatchObject({ text: 'sin', views: 2, seconds: 1 })
})

test('without a second model, any doubt gets the other views', async () => {
  expect(await read(either(0.9), { inOtherViews: sin })).toMatchObject({ text: 'sin', views: 2 })
})
