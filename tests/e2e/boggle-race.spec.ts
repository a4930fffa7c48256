import type { Page } from '@playwright/test'
import { drawSheet } from '../support/sheets.ts'
import { expect, launchApp, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  closeTable,
  handIn,
  heading,
  lanes,
  listOf,
  next,
  nextRound,
  openRound,
  photo,
  pointAt,
  scoreOf,
  startTournament,
  strikeOut,
  typeBoard,
} from './support/play.ts'

const north = ['strikeout', 'trinket', 'planet', 'strike', 'pastel', 'star', 'plant']
const east = ['star', 'seat', 'told', 'stone', 'plart']

/** North's sheet has a name at the top. East's has none, and is the one that is left. */
async function handInPhotos(page: Page, style) {
  const sheets = await Promise.all([
    drawSheet({ entries: north, name: 'North', style }),
    drawSheet({ entries: east, style }),
  ])
  const photos = sheets.map(({ jpeg }, index) => photo(`sheet-${index}.jpg`, jpeg))
  await handIn(page, photos)
  await expect(page.getByLabel('Whose is sheet-1.jpg?').locator(':checked')).toHaveText('East', {
    timeout: 120_000,
  })
  await next(page, 'Yes, that is right')
  await expect(page).not.toHaveURL(/sheets$/)
}

test('a race to 50 from photos survives a restart in the middle of a round, and one after the finish', async () => {
  const first = await launchApp()
  let { page } = first
  await startTournament(page, ['North', 'East'])
  await expect(page.getByText('is game master')).toContainText('North')
  await typeBoard(page)
  await handInPhotos(page, 'capitals')
  await strikeOut(page)
  await expect(scoreOf(page, 'North')).toContainText('27')
  await expect(await pointAt(page, 'East', 'star')).toContainText('Also found byNorth')
  await expect(await pointAt(page, 'East', 'plart')).toContainText('Not in the dictionary')

  await pointAt(page, 'East', 'told')
  await page.keyboard.press('e')
  await expect(page.getByRole('dialog').getByRole('img', { name: 'The handwriting' })).toBeVisible()
  await page.keyboard.type('p')
  await expect(page.getByLabel('What is written', { exact: true })).toBeFocused()
  await page.keyboard.type('lant\n')
  await expect(scoreOf(page, 'North')).toContainText('25')
  await expect(scoreOf(page, 'East')).toContainText('1')
  await nextRound(page)
  await expect(page.getByText('is game master')).toContainText('East')
  await typeBoard(page)
  // The same words in the same font would be the same paper.
  await handInPhotos(page, 'print')
  await first.quit()

  const second = await launchApp({ dataDir: first.dataDir })
  page = second.page
  await next(page, /^Continue Boggle/)
  await closeTable(page)
  await expect(heading(page, 'North wins!')).toBeVisible()
  await checkScreen(page, 'winner')
  await second.quit()

  page = (await launchApp({ dataDir: first.dataDir })).page
  await button(page, /Won by North/).click()
  await expect(lanes(page)).toContainText([/North52/, /East3/])
  await openRound(page, 1)
  await expect(await pointAt(page, 'East', 'plant')).toContainText('Also found byNorth')
  const ink = listOf(page, 'North').locator('image').first()
  expect(await ink.evaluate(async (image) => (await fetch(image.getAttribute('href')!)).status)).toBe(200)

  // Undo outlives the restarts too.
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByText('Undone: Close the round')).toBeVisible()
  await next(page, 'See the standings')
  await expect(button(page, 'Finish the game')).toBeVisible()
})
