import { readFileSync } from 'node:fs'
import { readCsv, readPdf } from '../main/reports/support.ts'
import { expect, launchApp, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  closeTable,
  goHome,
  heading,
  startTournament,
  typeBoard,
  typeLists,
} from './support/play.ts'

test('reports, exports and history keep awkward names as text', async () => {
  const app = await launchApp()
  const { page } = app
  const dialog = page.getByRole('dialog')
  async function save(key: string) {
    await expect(dialog.getByText('Making the file')).toBeHidden()
    const { name, file } = await app.download(() => page.keyboard.press(key))
    return { name, bytes: readFileSync(file) }
  }
  await startTournament(page, ['=1+1', '<b>x</b>'])
  await typeBoard(page)
  await typeLists(page, { '=1+1': ['strikeout', 'star'], '<b>x</b>': ['plant', 'star'] })
  await closeTable(page)

  await page.keyboard.press('r')
  await expect(heading(page, 'Reports and exports')).toBeVisible()
  await checkScreen(page, 'reports')
  const report = await save('r')
  expect(report.name).toMatch(/^Boggle, .* - report\.pdf$/)
  expect((await readPdf(report)).text).toMatch(/=1\+1 leads with 11 points.*<b>x<\/b>/)
  expect(readCsv(await save('s')).map(({ player }) => player)).toEqual(["'=1+1", '<b>x</b>'])
  expect(readCsv(await save('e'))[1]).toMatchObject({ player: "'=1+1", reason: 'Also found by <b>x</b>' })
  expect(JSON.parse((await save('j')).bytes.toString()).standings).toMatchObject([
    { player: '=1+1' },
    { player: '<b>x</b>' },
  ])
  expect((await save('t')).bytes.length).toBeGreaterThan(1000)
  await dialog.getByLabel('About').selectOption({ label: 'Round 1' })
  await dialog.focus()
  expect((await readPdf(await save('f'))).pages[1].text).toContain('<b>x</b> Feedback on round 1')

  await page.keyboard.press('a')
  await dialog.getByLabel('A4').check()
  await checkScreen(page, 'answer-sheets')
  expect((await readPdf(await save('Enter'))).pages).toMatchObject([
    { width: 595, text: expect.stringContaining('=1+1') },
    { text: expect.stringContaining('<b>x</b>') },
  ])

  await goHome(page)
  await page.getByRole('link', { name: 'Players' }).click()
  await expect(page.getByRole('article', { name: '<b>x</b>' })).toContainText('2nd of 2 so far')
  await page.keyboard.press('ArrowDown')
  await expect(page.getByRole('article', { name: '=1+1' })).toContainText('strikeout')
  await expect(page.locator('main b')).toHaveCount(0)
  await checkScreen(page, 'players')

  // Another window deletes the tournament while the dialog is open.
  await page.getByRole('region', { name: 'Tournaments' }).getByRole('link').click()
  await button(page, 'Reports and exports').click()
  await page.evaluate(() => fetch('/ui/tournaments/1', { method: 'DELETE' }))
  await button(page, 'Standings').click()
  await expect(
    page.getByRole('alert').filter({ hasText: 'Nothing was saved. That is no longer' }),
  ).toBeVisible()
})
