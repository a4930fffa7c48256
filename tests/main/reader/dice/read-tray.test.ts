import { expect, test } from 'vitest'
import { readTray } from '../../../../src/main/reader/dice/read-tray.ts'
import { makeBoardText } from '../../../../src/shared/games/boggle/board.ts'
import { noisePhoto } from '../../../support/noise.ts'
import { drawSheet } from '../../../support/sheets.ts'
import { retake, trayBoards, trayPhoto, withGlare } from '../../../support/trays.ts'

const boardIn = async (photo) => makeBoardText((await readTray(await photo)).board)

test.each(Object.entries(trayBoards))('reads a tray of %s', async (edition, board) => {
  expect(await boardIn(trayPhoto(edition))).toBe(board)
})

test('reads a tray that is small and askew in a large photo', async () => {
  const place = (context) => {
    context.translate(1000, 300)
    context.rotate(0.5)
  }
  const tray = await readTray(await retake('boggle', { width: 1600, height: 1200, place }))
  expect(makeBoardText(tray.board)).toBe(trayBoards.boggle)
  expect(tray.share).toBeLessThan(0.05)
})

test('reads light letters on dark dice', async () => {
  const paint = (context) => {
    context.globalCompositeOperation = 'difference'
    context.fillStyle = 'white'
    context.fillRect(0, 0, 416, 416)
  }
  expect(await boardIn(retake('big', { paint }))).toBe(trayBoards.big)
})

test('marks the dice that cannot be seen', async () => {
  expect((await readTray(await withGlare(9, 15))).doubts.map(({ die }) => die)).toEqual([9, 15])
})

test('refuses a tray with a row out of the picture, rather than read a smaller one', async () => {
  expect(await readTray(await retake('super-big', { height: 310 }))).toMatchObject({ shows: 'part-of-tray' })
})

test('finds no tray in a list of capitals, in noise, or in a single pixel', async () => {
  const sheet = await drawSheet({ entries: ['star', 'seat', 'told', 'mold', 'tide'], paper: 'squared' })
  for (const photo of [sheet.jpeg, noisePhoto(1, 500), noisePhoto(2, 1)])
    expect(await readTray(photo)).toMatchObject({ shows: 'no-tray' })
})
