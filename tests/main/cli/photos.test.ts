import { loadImage, PDFDocument } from '@napi-rs/canvas'
import { expect, test } from 'vitest'
import { photographRound } from '../../../scripts/sample-photo.ts'
import { takePaper } from '../../support/paper.ts'
import { photographTable } from '../../support/sheets-camera.ts'
import { drawPage, drawSheet } from '../../support/sheets.ts'
import { holdsMiddleOf } from '../reader/requests.ts'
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

const lists = { North: ['spare', 'quit', 'mold'], East: ['tile', 'pane', 'told'] }
const pages = Object.entries(lists).map(([name, entries]) => drawPage({ name, entries }))
const table = photographTable(
  pages.map(({ canvas }, at) => ({ canvas, x: 0.27 + 0.46 * at, y: 0.5, turn: 178 * at })),
  { height: 0.75, size: 2000 },
)
const scoreTable = (round) => [
  ['score', 'round.json'],
  { 'round.json': { board, ...round }, 'table.jpg': table.jpeg },
]

test('the sheets in a photo of the round go to the names on them', () => {
  const players = [{ name: 'East' }, { name: 'North' }, { name: 'West' }]
  const { results, stderr } = json(...scoreTable({ photos: ['table.jpg'], players }))
  const [east, north] = results[0].players
  expect([north, east].map(({ entries }) => entries.map(({ text }) => text))).toEqual(Object.values(lists))
  expect(east.entries[0]).toMatchObject({ roundPhoto: 0 })
  expect(holdsMiddleOf(east.entries[0].box, table.place(1, pages[1].boxes[0]))).toBe(true)
  expect(stderr).toContain('no sheet of West’s was found')
})

test('a round takes its board from the photo, and its old ink and players from the round before', () => {
  const papers = [takePaper({ name: 'North' }), takePaper({ seed: 2 })]
  const boards = ['S T R I / E A N K / P L O E / M D U T', 'H O U S / B F A T / W I R E / C A N D']
  const written = [
    [
      ['star', 'plane', 'told', 'note'],
      ['rink', 'plant', 'seat', 'note'],
    ],
    [
      ['fast', 'star'],
      ['wind', 'card'],
    ],
  ]
  const [first, second] = written.map((round, at) => {
    papers.forEach((paper, seat) => paper.write(round[seat], { x: 115 + 365 * at }))
    return photographRound(
      boards[at],
      papers.map(({ canvas }) => canvas),
      2000,
    )
  })
  const players = [{ name: 'North' }, { name: 'East' }]
  const [result] = json(['score', '2.json'], {
    ...{ '1.json': { photos: ['1.jpg'], players }, '1.jpg': first },
    ...{ '2.json': { photos: ['2.jpg'], after: '1.json', players }, '2.jpg': second },
  }).results
  const texts = (inks) => inks.map(({ text }) => text)
  expect(result).toMatchObject({ board: boards[1], unsureDice: [] })
  expect(result.players.map(({ entries }) => texts(entries))).toEqual(written[1])
  expect(result.players.map(({ earlier }) => texts(earlier).toSorted())).toEqual(
    written[0].map((list) => list.toSorted()),
  )
})

test('a sheet that may be either of two players’ is bad input in a photo of the round', () => {
  const players = [{ name: 'North' }, { name: 'Robert' }, { name: 'Winifred' }]
  expectRefusal(strikeout(...scoreTable({ photos: 'table.jpg', players })), 'sheet 2 of 2: No player’s name')
})

test('a neighbour’s sheet in a player’s own photo is left out, with a warning', () => {
  const { results, stderr } = json(
    ...scoreTable({ players: [{ name: 'North', photos: 'table.jpg' }, { name: 'East' }] }),
  )
  expect(results[0].players[0].entries.map(({ text }) => text)).toEqual(lists.North)
  expect(stderr).toContain('North’s photo shows 2 sheets, and this one is East’s, so it is left out')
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
