import { readdirSync, readFileSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, inElectron, launchApp, test } from './support/launch.ts'
import { button, checkScreen, pickFiles } from './support/play.ts'
import { answerOpeningDialog } from './support/opening-dialog.ts'

const fixture = join(import.meta.dirname, '..', 'fixtures', 'format-1', 'spring-cup.strikeout')

async function launchAndImport(buffer: Buffer) {
  const app = await launchApp()
  const { page } = app
  const choose = () =>
    pickFiles(page, () => page.keyboard.press('i'), [
      { name: 'cup.strikeout', mimeType: 'application/zip', buffer },
    ])
  await expect(button(page, 'Import a tournament')).toBeVisible()
  return { ...app, choose }
}

test('a tournament is imported on first launch, exported, and imported on another machine', async () => {
  const first = await launchAndImport(readFileSync(fixture))
  await checkScreen(first.page, 'home-first')
  await first.choose()
  await expect(button(first.page, 'Export Spring cup')).toBeVisible()
  await checkScreen(first.page, 'home-imported')
  await first.choose()
  await expect(first.page.getByRole('alert').filter({ hasText: 'cup.strikeout' })).toContainText(
    'already here',
  )
  const { name, file } = await first.download(() => button(first.page, 'Export Spring cup').click())
  expect(name).toBe('Spring cup.strikeout')
  await first.quit()

  const { page, choose, dataDir } = await launchAndImport(readFileSync(file))
  await choose()
  await expect(button(page, 'Continue Spring cup')).toBeVisible()
  await page.goto(page.url().replace(/#.*/, '#/tournament/1/table/1/strikeout'))
  await expect(page.getByRole('region', { name: 'Zoë', exact: true }).locator('.score')).toHaveText(
    'Points: 12',
  )
  // The first backup is made in a thread of its own, soon after the launch.
  await expect.poll(() => readdirSync(dataDir), { timeout: 90_000 }).toContain('backups')
})

test('the desktop offers the backup of a damaged ledger', async () => {
  test.skip(
    !inElectron || Boolean(process.env.STRIKEOUT_PACKAGED),
    'It answers a dialog of the unpackaged desktop',
  )
  const { choose, page, quit, dataDir } = await launchAndImport(readFileSync(fixture))
  await choose()
  await expect(button(page, 'Export Spring cup')).toBeVisible()
  await quit()
  truncateSync(join(dataDir, 'ledger.sqlite'), 5000)

  const asked = await answerOpeningDialog(dataDir, 'Restore the backup', (page) =>
    expect(button(page, 'Export Spring cup')).toBeVisible(),
  )
  expect(asked).toMatch(/damaged, and has been set aside.*newest good backup/)
})
