import { describe, expect, test } from 'vitest'
import { covered, oneEach, pageOf, read, sheetOf, sumTask, textsOf, turned, words } from './support.ts'

describe('each word gets its own box, in reading order', () => {
  test.each([
    ['capitals on ruled paper', { style: 'capitals' }],
    ['joined writing on squared paper', { style: 'joined', paper: 'squared', seed: 2 }],
    ["a child's hand on plain paper", { style: 'child', paper: 'plain', seed: 3 }],
    ['a page tilted by 25 degrees', { style: 'print', tilt: -25 }],
    ['a webcam frame', { style: 'print', size: 720 }],
  ])('%s', async (_, plan) => {
    const { image, boxes } = await sheetOf({ entries: words, ...plan })
    const { entries, quarterTurns, warnings } = await read(image)
    expect(covered(entries, boxes)).toEqual(oneEach(boxes))
    expect({ quarterTurns, warnings }).toEqual({ quarterTurns: 0, warnings: [] })
  })

  test('faint pencil', async () => {
    const image = await pageOf((pen, context) => {
      words.forEach((word, row) => pen.write(word, 150, 200 + 70 * row))
      context.fillStyle = '#faf7eecc'
      context.fillRect(0, 0, 1130, 1520)
    })
    expect(textsOf((await read(image)).entries)).toEqual(words)
  })

  test('lines whose tails touch', async () => {
    const list = ['plug', 'told', 'spin', 'pile', 'glide', 'lend', 'paint', 'tile']
    const image = await pageOf((pen) => list.forEach((word, row) => pen.write(word, 150, 200 + 40 * row)))
    const texts = textsOf((await read(image)).entries)
    expect(texts).toHaveLength(list.length)
    // A tail may go to the wrong line, and change a letter.
    expect(texts.filter((text, row) => text !== list[row]).length).toBeLessThanOrEqual(1)
  })

  test('several words on a line', async () => {
    const image = await pageOf((pen) => {
      for (let row = 0; row < 3; row++) {
        let x = 120
        for (const word of words.slice(4 * row, 4 * row + 4)) x += pen.write(word, x, 200 + 80 * row)[2] + 30
      }
    })
    expect(textsOf((await read(image)).entries)).toEqual(words)
  })

  test.each([52, 64])('capitals spaced %i pixels apart', async (step) => {
    const list = words.slice(0, 6)
    const write = (pen) =>
      list.forEach((word, row) =>
        [...word].forEach((letter, at) => pen.write(letter, 150 + step * at, 200 + 90 * row)),
      )
    expect(textsOf((await read(await pageOf(write, { style: 'capitals' }))).entries)).toEqual(list)
  })

  test('a full page of widely spaced capitals, none of which is a list mark', async () => {
    const list = Array.from({ length: 40 }, (_, at) => words[at % words.length])
    const write = (pen) =>
      list.forEach((word, row) =>
        [...word].forEach((letter, at) =>
          pen.write(letter, (row < 20 ? 100 : 650) + 64 * at, 90 + 70 * (row % 20)),
        ),
      )
    const { entries } = await read(await pageOf(write, { style: 'capitals' }))
    expect(entries.filter(({ text, sure }) => sure && !words.includes(text))).toEqual([])
    expect(entries.filter(({ text }) => words.includes(text)).length).toBeGreaterThanOrEqual(38)
  })

  test('list numbers are not entries', async () => {
    const image = await pageOf((pen) =>
      words.forEach((word, row) => {
        pen.write(`${row + 1}.`, 100, 200 + 70 * row)
        pen.write(word, 180, 200 + 70 * row)
      }),
    )
    expect(textsOf((await read(image)).entries)).toEqual(words)
  })
})

test('a gap does not end a sum, but a column does', async () => {
  const left = [
    ['8x3', '+4', '=28'],
    ['5x4', '+8', '=28'],
    ['6x4', '+4', '=28'],
  ]
  const right = ['4x9-8=28', '6x5-2=28', '3x8+4=28']
  const write = (pen) =>
    left.forEach((parts, row) => {
      let x = 100
      for (const part of parts) x += pen.write(part, x, 200 + 80 * row)[2] + 40
      pen.write(right[row], 520, 200 + 80 * row)
    })
  const { entries } = await read(await pageOf(write, { style: 'sums' }), { task: sumTask })
  const written = [...left.map((parts) => parts.join('')), ...right]
  expect(textsOf(entries)).toEqual(written.map((sum) => sum.replace('x', '×')))
})

test.each([1, 2, 3])('a photo that needs %i quarter turns is read upright', async (quarterTurns) => {
  const { image, boxes } = await sheetOf({ entries: words, style: 'print' })
  const sheet = await read(turned(image, 4 - quarterTurns))
  expect(sheet.quarterTurns).toBe(quarterTurns)
  expect(covered(sheet.entries, boxes)).toEqual(oneEach(boxes))
})

test.each(['ruled', 'squared', 'plain'])('empty %s paper has no entries', async (paper) => {
  const { image } = await sheetOf({ entries: [], paper, seed: 2 })
  expect(textsOf((await read(image)).entries)).toEqual([])
})

test.each([
  [1, 1],
  [2400, 3],
  [40, 900],
])('a blank picture of %i by %i has no entries', async (width, height) => {
  const image = { width, height, data: new Uint8ClampedArray(4 * width * height).fill(255) }
  expect((await read(image)).entries).toEqual([])
})

test('a crossed-out word is shown as such, and no other is', async () => {
  const { image, boxes } = await sheetOf({ entries: words, crossedOut: ['line', 'spare'], style: 'print' })
  const { entries } = await read(image)
  expect(covered(entries, boxes)).toEqual(oneEach(boxes))
  expect(words.filter((_, index) => entries[index].crossedOut)).toEqual(['line', 'spare'])
})

test('a word on another sheet is never sure', async () => {
  const image = await pageOf((pen, context) => {
    words.forEach((word, row) => pen.write(word, 150, 200 + 70 * row))
    pen.write('dole', 900, 400)
    context.fillStyle = '#2a1c10'
    context.fillRect(700, 0, 80, 1520)
  })
  const { entries } = await read(image)
  expect(entries.at(-1)).toMatchObject({ text: 'dole', sure: false })
  expect(entries[0]).toMatchObject({ text: 'spin', sure: true })
})
