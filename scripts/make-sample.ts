// Draws the sample round that a first launch offers: `npx node scripts/make-sample.ts`.
import { mkdirSync, writeFileSync } from 'node:fs'
import { resourcePath } from '../src/main/resources.ts'
import { drawPage, drawSheet } from '../tests/support/sheets.ts'
import { photographRound } from './sample-photo.ts'
import { sampleBoard, sampleSheets } from './sample-round.ts'

mkdirSync(resourcePath('sample'), { recursive: true })
const players = []
for (const [seed, sheet] of sampleSheets.entries()) {
  const photo = `${sheet.name.toLowerCase()}.jpg`
  writeFileSync(resourcePath('sample', photo), (await drawSheet({ ...sheet, seed })).jpeg)
  players.push({ name: sheet.name, photos: [photo] })
}
const round = { game: 'boggle', board: sampleBoard, dictionary: 'en-us', players }
writeFileSync(resourcePath('sample', 'round.json'), `${JSON.stringify(round, undefined, 2)}\n`)

const pages = sampleSheets.map((sheet, seed) => drawPage({ ...sheet, seed }).canvas)
writeFileSync(resourcePath('sample', 'table.jpg'), photographRound(sampleBoard, pages))
const onePhoto = {
  game: 'boggle',
  dictionary: 'en-us',
  photos: ['table.jpg'],
  players: sampleSheets.map(({ name }) => ({ name })),
}
writeFileSync(resourcePath('sample', 'one-photo.json'), `${JSON.stringify(onePhoto, undefined, 2)}\n`)
