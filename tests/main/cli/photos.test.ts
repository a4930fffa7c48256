import { loadImage, PDFDocument } from '@napi-rs/canvas'
import { expect, test } from 'vitest'
import { drawSheet } from '../../support/sheets.ts'
import { board, expectRefusal, grid, json, strikeout } from './run.ts'

test('reads photos, with a warning for a blank one and for one given twice', async () => {
  const entries = ['spare', 'quit', 'mold', 'tide']
  const { jpeg, boxes } = await drawSheet({ entries, name: 'North' })
  const players = [
    { name: 'North', photos: ['blank.jpg', 'north.jpg', 'copy.jpg'] },
    { name: 'East', entries: ['quit'] },
  ]
  const { results, stderr } = json(['score', 'round.json'], {
    'round.json': { board, dictionary: 'own.txt', rules: { invalidPoints: -1 }, players },
    'own.txt': entries.join('\n'),
    'blank.jpg': (await drawSheet({ entries: [] })).jpeg,
    'north.jpg': jpeg,
    'copy.jpg': jpeg,
  })

  const read = results[0].players[0].entries
  expect(read.map(({ text, photo }) => [text.toLowerCase(), photo])).toEqual(entries.map((text) => [text, 1]))
  read.forEach(({ box: [x, y, width, height] }, at) => {
    const [left, top, wide, high] = boxes[at]
    expect(Math.abs(left + wide / 2 - x - width / 2)).toBeLessThan(width / 2)
    expect(Math.abs(top + high / 2 - y - height / 2)).toBeLessThan(height / 2)
  })
  // TIDE is not on the board, but only a person's look may cost a point.
  expect(read[3]).toMatchObject({ verdict: 'unsure', points: 0, alternatives: expect.any(Array) })
  expect(results[0].provisional).toBe(true)
  expect(stderr).toContain('blank.jpg: no writing was found')
  expect(stderr).toContain('copy.jpg: North has the same photo twice')
})

test('a photo that cannot be opened is bad input', () => {
  const round = { board, players: [{ name: 'North', photos: ['north.jpg'] }] }
  expectRefusal(
    strikeout(['score', 'round.json'], { 'round.json': round, 'north.jpg': 'no photo' }),
    'north.jpg: ',
  )
})

test("reads each page of a scanner's PDF, and charges nothing for a false sum that only it has read", async () => {
  const pdf = new PDFDocument()
  for (const entries of [['5x4+8=28'], ['5x4+8=27']]) {
    const image = await loadImage((await drawSheet({ entries })).jpeg)
    pdf.beginPage(595, 842).drawImage(image, 0, 0, 595, 842)
    pdf.endPage()
  }
  const round = {
    game: 'key-number',
    board: grid,
    key: 28,
    players: [{ name: 'North', photos: ['scan.pdf'] }],
  }
  const [{ players }] = json(['score', 'round.json'], {
    'round.json': round,
    'scan.pdf': pdf.close(),
  }).results
  const holding = (ending) => players[0].entries.find(({ text }) => text.endsWith(ending))
  expect(holding('=28')).toMatchObject({ photo: 0, page: 1 })
  expect(holding('=27')).toMatchObject({ photo: 0, page: 2, verdict: 'unsure', points: 0 })
})
