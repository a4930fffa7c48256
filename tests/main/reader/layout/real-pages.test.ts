import { createCanvas } from '@napi-rs/canvas'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { toImage } from '../../../../src/main/reader/image/canvas.ts'
import { InputError } from '../../../../src/shared/input-error.ts'
import { photograph } from '../../../support/sheets-camera.ts'
import { seededRandom } from '../../../support/sheets-pen.ts'
import { drawSchoolPage } from '../../../support/sheets-school.ts'
import { drawPage } from '../../../support/sheets.ts'
import { covered, decode, oneEach, pageOf, read, textsOf, typeset, words } from '../detect/support.ts'

test('a real note in a real hand is found word by word', async () => {
  const image = await decode(readFileSync(new URL('../../../fixtures/pages/note.jpg', import.meta.url)))
  const written = `did i tell you that you are awesome just the way you are and that what i love most about
    you is that you are evolving well i just did`.split(/\s+/)
  const { entries, quarterTurns } = await read(image)
  expect(quarterTurns).toBe(0)
  expect(entries.filter(({ crossedOut, sure }) => crossedOut && sure)).toEqual([])
  // A lone I is no entry. None of the words is on the board, so the board cannot help to read them.
  expect(entries.length).toBeGreaterThanOrEqual(25)
  expect(entries.length).toBeLessThanOrEqual(written.length)
  expect(textsOf(entries).filter((text) => written.includes(text)).length).toBeGreaterThanOrEqual(18)
})

test('a child’s words on heavy, dashed ruling stay apart and keep their tails', async () => {
  const entries = ['spin', 'glide', 'pale', 'plug', 'quit', 'paint', 'dog', 'spare']
  const { canvas, boxes } = drawSchoolPage(entries)
  const { jpeg, place } = photograph(canvas)
  const found = (await read(await decode(jpeg))).entries
  expect(covered(found, boxes.map(place))).toEqual(oneEach(boxes))
  expect(textsOf(found).filter((text, at) => text === entries[at]).length).toBeGreaterThanOrEqual(7)
})

function drawCarpet() {
  const floor = createCanvas(1800, 2200)
  const context = floor.getContext('2d')
  const random = seededRandom(2)
  context.fillStyle = '#bba98a'
  context.fillRect(0, 0, 1800, 2200)
  context.strokeStyle = '#43351f'
  context.lineWidth = 2.5
  for (let fibre = 0; fibre < 14_000; fibre++) {
    const [x, y] = [1800 * random(), 2200 * random()]
    context.beginPath()
    context.moveTo(x, y)
    context.lineTo(x + 40 * (random() - 0.5), y + 40 * (random() - 0.5))
    context.stroke()
  }
  return floor
}

test('a carpet alone is turned away', async () => {
  await expect(read(toImage(drawCarpet()))).rejects.toThrow(InputError)
})

test('a sheet on a carpet loses no word to its fibres', async () => {
  const floor = drawCarpet()
  floor.getContext('2d').drawImage(drawPage({ entries: words }).canvas, 330, 340)
  const { entries } = await read(toImage(floor))
  expect(textsOf(entries)).toEqual(expect.arrayContaining(words))
  expect(entries.length).toBeLessThan(words.length + 4)
})

describe('print', () => {
  const instructions = [
    'Word hunt for class four',
    'Write every word that you can find in the grid.',
    'You have three minutes, and may not use names.',
  ]

  test('above a handwritten list is set aside, and says so', async () => {
    const image = await pageOf((pen, context) => {
      typeset(context, instructions, 130, 36)
      words.forEach((word, at) => pen.write(word, 130, 420 + 80 * at))
    })
    const { entries, warnings } = await read(image)
    expect(textsOf(entries.filter(({ printed }) => !printed))).toEqual(words)
    const print = entries.filter(({ printed }) => printed)
    expect(print).toMatchObject(print.map(() => ({ crossedOut: true, sure: true })))
    expect(warnings).toEqual([{ code: 'reader.printSetAside', facts: { count: print.length } }])
  })

  test('of one line, close under the handwriting, is set aside', async () => {
    const list = words.slice(0, 4)
    const { canvas } = drawPage({ entries: list, paper: 'plain' })
    const context = canvas.getContext('2d')
    typeset(context, ['Words must have three letters or more.'], 640, 34)
    const { entries } = await read(await decode(photograph(canvas).jpeg))
    expect(textsOf(entries.filter(({ printed }) => !printed))).toEqual(list)
  })

  test('is the list when it is the answers, even under a handwritten name', async () => {
    const image = await pageOf((pen, context) => {
      pen.write('Robert', 450, 120)
      typeset(context, words, 320, 44)
    })
    const { entries, heading } = await read(image, { names: ['Robert'] })
    expect(heading.name).toBe('Robert')
    expect(entries.map(({ text, crossedOut }) => crossedOut ?? text)).toEqual(words)
  })

  test.each([
    [20, 34, 'no answers for these dice'],
    [55, 16, 'too much writing'],
  ])('of %i lines is turned away', async (count, size, why) => {
    const random = seededRandom(1)
    const prose = 'the of which was very with from they have would back when every why how'.split(' ')
    const line = () =>
      Array.from({ length: 400 / size }, () => prose[Math.floor(random() * prose.length)]).join(' ')
    const image = await pageOf((_, context) =>
      typeset(context, Array.from({ length: count }, line), 80, size),
    )
    const error = await read(image).catch((thrown) => thrown)
    expect(error).toBeInstanceOf(InputError)
    expect(error.message).toContain(why)
  })
})
