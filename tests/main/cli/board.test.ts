import { expect, test } from 'vitest'
import { noisePhoto } from '../../support/noise.ts'
import { trayBoards, trayPhoto, withGlare } from '../../support/trays.ts'
import { expectRefusal, json, strikeout } from './run.ts'

test('prints the dice as JSON', () => {
  const { results } = json(['board', 'tray.jpg'], { 'tray.jpg': trayPhoto('boggle') })
  expect(results).toEqual([{ board: trayBoards.boggle, unsure: [] }])
})

test('prints a board that other commands take, and warns of a doubtful die', async () => {
  const { status, stdout, stderr } = strikeout(['board', 'tray.jpg'], { 'tray.jpg': await withGlare(15) })
  expect(status).toBe(0)
  expect(stdout).toMatch(/^X I L R \/ B I Qu S \/ E E S C \/ V T O \S+\n$/)
  expect(stderr).toMatch(/^strikeout: check row 4, column 4: .*\n$/)
})

test('a photo with no tray, and a file that is no photo, are bad input', () => {
  const files = { 'carpet.jpg': noisePhoto(1), 'list.jpg': 'star' }
  expectRefusal(strikeout(['board', 'carpet.jpg'], files), 'carpet.jpg: No tray of dice')
  expectRefusal(strikeout(['board', 'list.jpg'], files), 'list.jpg: ')
})
