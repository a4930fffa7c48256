import { expect, launchApp, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  closeTable,
  goToStep,
  listOf,
  menu,
  pointAt,
  scoreOf,
  startTournament,
  strikeOut,
  toPhoto,
  typeLists,
} from './support/play.ts'

const longSum = `${Array(12).fill('24192').join('+')}=28`

test('a Foggle round is put right with nothing lost on the way', async () => {
  const { page } = await launchApp()
  const dialog = page.getByRole('dialog')
  const key = page.getByLabel('Key', { exact: true })
  const game = (name) => page.getByRole('radio', { name })
  async function challenge(text) {
    await (await pointAt(page, 'North', text)).click()
    await button(page, 'Challenge').click()
  }
  async function choose(name) {
    if (!(await game(name).isVisible())) await button(page, 'Game and variation').click()
    await game(name).click()
    await button(page, 'Replace the game').click()
  }
  await startTournament(page, ['North', 'East'], () => page.getByLabel('Foggle').check())

  await expect(page.getByLabel('Row 1, column 1')).toBeFocused()
  await page.keyboard.type('85343125649826072.5\n')
  await expect(page.getByText('“2.5” cannot be a key')).toBeVisible()
  await checkScreen(page, 'foggle-key-refused')
  await key.fill('28')
  await key.press('Enter')
  await expect(page.getByText('can be reached')).toBeVisible()
  await expect(page.getByText('cannot be a key')).toBeHidden()

  await toPhoto(page)
  await typeLists(page, {
    North: ['3+1x5+2=28', '5x4+8=28 ✓', '2³x3+4=28', longSum],
    East: ['3+1x5+2', '5x4=20 20+8=28'],
  })
  await menu(page, 'The lists so far')
  await challenge('2³x3+4=28')
  await expect(dialog).toContainText('“³” is neither a number nor a sign')
  await checkScreen(page, 'foggle-challenge')
  await dialog.getByRole('button', { name: 'Allow' }).click()
  await expect(dialog).toBeHidden()
  await strikeOut(page)
  await challenge('3+1x5+2=28')
  await dialog.getByRole('button', { name: 'Allow' }).click()
  await expect(scoreOf(page, 'East')).toHaveText('Points: 4')
  const linesOfEachNumber = await listOf(page, 'North')
    .getByText(longSum, { exact: true })
    .evaluate((sum) =>
      [...sum.childNodes]
        .filter((node) => node.nodeType === Node.TEXT_NODE && node.textContent)
        .map((node) => {
          const range = new Range()
          range.selectNode(node)
          return range.getClientRects().length
        }),
    )
  expect(linesOfEachNumber).toEqual(Array(13).fill(1))
  await checkScreen(page, 'foggle-allowed')
  await closeTable(page)

  await goToStep(page, 'Timer')
  await expect(key).toHaveValue('28')
  await button(page, 'Roll').click()
  await button(page, 'A key of 2 digits').click()
  await button(page, 'Keep the key').click()
  await expect(key).toHaveValue('28')

  await choose('Own key')
  await expect(dialog.getByLabel('North’s key')).toBeFocused()
  await checkScreen(page, 'foggle-wanted-keys')
  await page.keyboard.press('Escape')
  await expect(button(page, 'Game and variation')).toContainText('Key number')

  await choose('Own key')
  await dialog.getByLabel('North’s key').fill('28')
  await dialog.getByLabel('East’s key').fill('10')
  await button(page, 'Change the game').click()
  await expect(button(page, 'Game and variation')).toContainText('Own key')
  await choose('Key number')
  await expect(key).toHaveValue('28')
})
