import { readFileSync } from 'node:fs'
import { createReader } from '../../src/main/reader/process/client.ts'
import { setBoard } from '../../src/main/referee/games/boggle/set-board.ts'
import { openReferee } from '../../src/main/referee/open.ts'
import { handInList } from '../../src/main/referee/sheets/sheets.ts'
import { closeTable } from '../../src/main/referee/table/tables.ts'
import { startTournament } from '../../src/main/referee/tournament/tournaments.ts'
import { expect, launchApp, temporaryFolder, test } from './support/launch.ts'
import { button, checkScreen, dice, goHome, heading, menu } from './support/play.ts'

async function afterOneEvening() {
  const dataDir = temporaryFolder()
  const referee = openReferee({ dataDir, reader: createReader() })
  const { tableId } = startTournament(referee, { name: 'Monday', players: 'Robert, East, South' })
  setBoard(referee, tableId, dice)
  handInList(referee, tableId, 1, 'planet')
  handInList(referee, tableId, 2, 'star')
  handInList(referee, tableId, 3, 'plart')
  closeTable(referee, tableId)
  await referee.close()
  return launchApp({ dataDir })
}

test('a club is saved, plays with an absentee and a misspelt name, and has a league', async () => {
  const app = await afterOneEvening()
  const { page } = app
  await expect(button(page, 'Export Monday')).toBeVisible()
  await expect(page.getByText(/group/i)).toHaveCount(0)

  await page.getByRole('link', { name: 'Players' }).click()
  await button(page, 'New group…').click()
  await page.getByLabel('The group’s name').fill('Club')
  await page.getByRole('textbox', { name: 'Players' }).fill('East, West')
  await button(page, 'Save the group').click()
  await expect(heading(page, 'Club: Boggle league')).toBeVisible()

  await goHome(page)
  await button(page, 'Group of Monday').click()
  await page.getByRole('dialog').getByRole('combobox').selectOption('Club')
  await expect(page.getByRole('dialog')).toContainText('New there: Robert and South')
  await button(page, 'Move it').click()
  await expect(page.getByText('Club, 3 players')).toBeVisible()

  await button(page, 'New tournament').click()
  await page.getByRole('checkbox', { name: 'Robert' }).uncheck()
  await page.getByLabel('Anyone new').fill('Robret')
  await expect(page.getByText('4 players, 1 absent')).toBeVisible()
  await checkScreen(page, 'new-from-group')
  await button(page, 'Start the tournament').click()

  await menu(page, 'Players')
  await page.getByLabel('Name of Robret').fill('Robert')
  await page.keyboard.press('Enter')
  const question = page.getByRole('dialog', { name: /the same person as Robert/ })
  await expect(question).toContainText('“Monday”')
  await button(page, 'The same person: merge them').click()
  // The new name can show before the question closes, and Esc would then go to the question.
  await expect(question).toBeHidden()
  await expect(page.getByLabel('Name of Robert')).toBeVisible()
  await page.keyboard.press('Escape')

  await goHome(page)
  await page.getByRole('link', { name: 'Players' }).click()
  const league = page.getByRole('region', { name: 'League' })
  await expect(league.getByRole('link')).toHaveText(['Robert', 'East', 'South'])
  await expect(page.getByText('Robret')).toHaveCount(0)
  await checkScreen(page, 'league')
  const { file } = await app.download(() => button(page, 'Save as CSV').click())
  expect(readFileSync(file, 'utf8')).toMatch(/^1.Robert.10.1.1.3.\d+.false/m)

  await league.getByRole('link', { name: 'Robert' }).click()
  await button(page, 'Erase…').click()
  await expect(page.getByRole('dialog')).toContainText('cannot reach exports')
  await checkScreen(page, 'erase-player')
  await button(page, 'Erase for good').click()
  await expect(page.getByText('Erased Robert from the ledger and every backup.')).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText('Robert')

  await goHome(page)
  await button(page, 'Delete Monday').click()
  await page.getByLabel('Remove its photos now').check()
  await button(page, 'Delete it').click()
  await expect(page.getByText('Deleted Monday, with its photos and from every backup.')).toBeVisible()
})
