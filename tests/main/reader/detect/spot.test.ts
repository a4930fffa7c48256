import { beforeAll, expect, test } from 'vitest'
import { readSpot } from '../../../../src/main/reader/layout/read-spot.ts'
import { pageOf, read, sheetOf, textsOf, wordTask, centreOf } from './support.ts'

let image, entries
const look = (spot) => readSpot(image, { task: wordTask, reader: 'model' }, spot)

function union({ box: a }, { box: b }) {
  const [left, top] = [Math.min(a[0], b[0]), Math.min(a[1], b[1])]
  return [left, top, Math.max(a[0] + a[2], b[0] + b[2]) - left, Math.max(a[1] + a[3], b[1] + b[3]) - top]
}

beforeAll(async () => {
  image = await pageOf((pen) => {
    pen.write('line', 150, 200)
    pen.write('told', 150, 270)
    pen.write('pane', 150 + pen.write('spin', 150, 340)[2] + 45, 340)
  })
  entries = (await read(image)).entries
  expect(textsOf(entries)).toEqual(['line', 'told', 'spin', 'pane'])
})

test('a click reads the word under it', async () => {
  expect(await look({ kind: 'point', ...centreOf(entries[3].box) })).toMatchObject([
    { text: 'pane', box: entries[3].box },
  ])
})

test.each(['plain', 'ruled', 'squared'])('a click on bare %s paper gives nothing', async (paper) => {
  const { image } = await sheetOf({ entries: ['line', 'told'], paper })
  for (const y of [700, 1230])
    expect(await readSpot(image, { task: wordTask, reader: 'model' }, { kind: 'point', x: 700, y })).toEqual(
      [],
    )
})

test('a click reads faint pencil that stands beside pen', async () => {
  const image = await pageOf((pen, context) => {
    pen.write('spin', 540, 775)
    context.fillStyle = '#faf7eed8'
    context.fillRect(0, 0, 1130, 1520)
    pen.write('line', 150, 200)
  })
  const spot = { kind: 'point', x: 610, y: 800 }
  expect(await readSpot(image, { task: wordTask, reader: 'model' }, spot)).toMatchObject([{ text: 'spin' }])
})

test('a join reads both words as one', async () => {
  const box = union(entries[2], entries[3])
  expect(await look({ kind: 'join', box })).toMatchObject([{ text: 'spinpane', sure: false }])
})

test('a split parts two words, side by side or one above the other', async () => {
  expect(textsOf(await look({ kind: 'split', box: union(entries[2], entries[3]) }))).toEqual(['spin', 'pane'])
  expect(textsOf(await look({ kind: 'split', box: union(entries[0], entries[1]) }))).toEqual(['line', 'told'])
})
