import { readFileSync } from 'node:fs'
import { loadImage } from '@napi-rs/canvas'
import { expect, test } from 'vitest'
import { photographRound } from '../../../../scripts/sample-photo.ts'
import { sampleBoard, sampleSheets } from '../../../../scripts/sample-round.ts'
import { readPhoto } from '../../../../src/main/reader/process/read.ts'
import { takeIn } from '../../../../src/main/reader/sheets/prepare.ts'
import { resourcePath } from '../../../../src/main/resources.ts'
import { makeBoardText } from '../../../../src/shared/games/boggle/board.ts'
import { photograph } from '../../../support/sheets-camera.ts'
import { drawPage, drawSheet } from '../../../support/sheets.ts'
import { retake, trayBoards, trayPhoto } from '../../../support/trays.ts'
import { wordsRequest } from '../requests.ts'

const read = ({ jpeg }) => readPhoto(wordsRequest(jpeg), () => {})
const list = { name: 'North', entries: ['plan', 'star', 'note'] }

test('the sample photo gives the board and every list', async () => {
  const { tray, sheets } = await takeIn(readFileSync(resourcePath('sample', 'table.jpg')))
  expect([makeBoardText(tray.board), tray.doubts]).toEqual([sampleBoard, []])
  const lists = {}
  for (const sheet of sheets) {
    const { heading, entries } = await read(sheet)
    lists[heading.name] = entries.length
  }
  expect(lists).toEqual(Object.fromEntries(sampleSheets.map(({ name, entries }) => [name, entries.length])))
})

test.each(Object.keys(trayBoards))('the %s tray alone gives no sheet, near or far', async (edition) => {
  const far = await retake(edition, {
    width: 1200,
    height: 900,
    place: (context) => context.translate(500, 200),
  })
  for (const photo of [trayPhoto(edition), far])
    expect(await takeIn(photo)).toMatchObject({ tray: { shows: 'tray' }, sheets: [] })
})

test('a sheet alone gives no tray', async () => {
  expect(await takeIn((await drawSheet(list)).jpeg)).toMatchObject({
    tray: { shows: 'no-tray' },
    sheets: [{ among: 1 }],
  })
})

test('the dice are no entries of a single sheet, whether they lie beside it or on it', async () => {
  const { canvas } = drawPage(list)
  const beside = photographRound(sampleBoard, [canvas])
  canvas.getContext('2d').drawImage(await loadImage(trayPhoto('boggle')), 500, 600, 520, 520)
  for (const photo of [beside, photograph(canvas).jpeg]) {
    const { tray, sheets } = await takeIn(photo)
    expect([tray.shows, sheets.length]).toEqual(['tray', 1])
    expect((await read(sheets[0])).entries.map(({ text }) => text)).toEqual(list.entries)
  }
})
