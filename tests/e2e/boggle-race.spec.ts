import type { Page } from '@playwright/test'
import { drawSheet } from '../support/sheets.ts'
import { expect, launchApp, test } from './support/launch.ts'
import {
  acceptReadings,
  button,
  checkScreen,
  heading,
  lanes,
  listOf,
  next,
  photo,
  pickFiles,
  pointAt,
  scoreOf,
  startTournament,
  typeBoard,
} from './support/play.ts'

const north = ['strikeout', 'trinket', 'planet', 'strike', 'pastel', 'star', 'plant']
const east = ['star', 'seat', 'told', 'stone', 'plart']

/** North's sheet has a name at the top. East's has none, and is assigned with a key. */
async function handInPhotos(page: Page, seed: number) {
  const sheets = await Promise.all([
    drawSheet({ entries: north, name: 'North', seed }),
    drawSheet({ entries: east, seed }),
  ])
  const photos = sheets.map(({ jpeg }, index) => photo(`sheet-${index}.jpg`, jpeg))
  await pickFiles(page, () => page.keyboard.press('p'), photos)
  await expect(listOf(page, 'North')).toContainText('7 words', { timeout: 120_000 })
  await expect(heading(page, 'Whose sheet is this?')).toBeVisible({ timeout: 120_000 })
  await page.keyboard.press('2')
  await expect(listOf(page, 'East')).toContainText('5 words')
}

test('a race to 50 from photos survives a restart in the middle of a round, and one after the finish', async () => {
  const first = await launchApp()
  let { page } = first
  await startTournament(page, ['North', 'East'])
  await expect(page.getByText('is game master')).toContainText('North')
  await typeBoard(page)
  await handInPhotos(page, 1)
  await acceptReadings(page)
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
  await next(page, 'Close the round')
  await next(page, 'Start round 2')
  await expect(page.getByText('is game master')).toContainText('East')
  await typeBoard(page)
  await handInPhotos(page, 2)
  await first.quit()

  const second = await launchApp({ dataDir: first.dataDir })
  page = second.page
  await next(page, /^Continue Boggle/)
  await page.getByRole('link', { name: /^Sheets/ }).click()
  await expect(listOf(page, 'East')).toContainText('5 words')
  await acceptReadings(page)
  await next(page, 'Close the round')
  await expect(heading(page, 'North wins!')).toBeVisible()
  await checkScreen(page, 'winner')
  await second.quit()

  page = (await launchApp({ dataDir: first.dataDir })).page
  await button(page, /Won by North/).click()
  await expect(lanes(page)).toContainText([/North52/, /East3/])
  await page.getByRole('link', { name: 'Open round 1' }).click()
  await expect(await pointAt(page, 'East', 'plant')).toContainText('Also found byNorth')
  const ink = listOf(page, 'North').locator('image').first()
  expect(await ink.evaluate(async (image) => (await fetch(image.getAttribute('href')!)).status)).toBe(200)

  // Undo outlives the restarts too, and the win goes with the closing of the round.
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByText('Undone: Close the round')).toBeVisible()
  await page.getByRole('link', { name: 'Race' }).click()
  await expect(button(page, 'Back to round 2')).toBeVisible()
})
