import { expect, launchApp, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  closeTable,
  lanes,
  menu,
  next,
  openRound,
  pointAt,
  scoreOf,
  startTournament,
  typeBoard,
  typeLists,
} from './support/play.ts'

test('no score moves unseen, and any step can be taken back', async () => {
  const { page } = await launchApp()
  const notices = page.getByRole('complementary', { name: 'Notices' })
  const step = (name: string) => page.getByRole('row').filter({ hasText: name })
  await startTournament(page, ['North', 'East'])
  await typeBoard(page)
  await typeLists(page, { North: ['plart', 'star'], East: ['planet'] })
  await closeTable(page)

  await test.step('a ruling on a closed round says what it moved, with Undo beside it', async () => {
    await openRound(page, 1)
    await pointAt(page, 'North', 'plart')
    await page.keyboard.press('a')
    await expect(notices).toContainText('North +2')
    await checkScreen(page, 'points-moved')
    await notices.getByRole('button', { name: 'Undo' }).click()
    await expect(scoreOf(page, 'North')).toHaveText(/ 1$/)
  })

  await test.step('History restores it, and names the step that rests on another', async () => {
    await menu(page, 'History')
    await button(page, /^Restore: Allow plart/).click()
    await expect(button(page, /^Take back: Allow plart/)).toBeVisible()
    await expect(step('Allow plart')).toContainText('The game master')
    await expect(step('Allow plart')).toContainText('North +2')
    await checkScreen(page, 'history')
    await button(page, 'Close').click()
    await next(page, 'See the standings')
    await next(page, 'Next round')
    await typeBoard(page)
    await menu(page, 'Settings')
    await expect(page.getByRole('dialog')).toContainText('from round 2 on')
    await button(page, 'Close').click()

    await menu(page, 'History')
    await button(page, 'Take back: Start round 2').click()
    await expect(page.getByRole('dialog', { name: 'Take back both steps?' })).toContainText('Set the board')
    await checkScreen(page, 'take-back-both')
    await button(page, 'Take back both').click()
    await expect(button(page, 'Restore: Start round 2')).toBeVisible()
    await button(page, 'Close').click()
    await expect(lanes(page)).toHaveCount(2)
  })

  await page.keyboard.press('ControlOrMeta+y')
  await expect(page.getByLabel('Row 1, column 1')).toBeVisible()
})
