import { expect, launchApp, test } from './support/launch.ts'
import {
  button,
  checkScreen,
  closeTable,
  dice,
  goHome,
  heading,
  lanes,
  listOf,
  menu,
  next,
  openRound,
  pointAt,
  scoreOf,
  startTournament,
  strikeOut,
  toPhoto,
  typeBoard,
  typeLists,
} from './support/play.ts'

const [formula, markup] = ['=1+1', '<b>x</b>']

test('a dispute changes the winner and is undone, with names that stay text', async () => {
  const { page } = await launchApp()
  await startTournament(page, [formula, markup], () => page.getByLabel('One round').check())
  await typeBoard(page)
  await typeLists(page, { [formula]: ['plart', 'star'], [markup]: ['told', 'star'] })
  await closeTable(page)
  await expect(heading(page, `${markup} wins!`)).toBeVisible()

  await openRound(page, 1)
  await pointAt(page, markup, 'told')
  await page.keyboard.press('c')
  const panel = page.getByRole('dialog')
  await expect(panel).toContainText('In US English')
  await expect(panel.getByRole('list', { name: 'Definitions' })).toContainText('tell')
  await checkScreen(page, 'challenge')
  await page.keyboard.press('Escape')

  await pointAt(page, formula, 'plart')
  await page.keyboard.press('c')
  await expect(panel).toContainText('Not in US English')
  await page.keyboard.type('3nA family word\na')
  await expect(panel).toBeHidden()
  await expect(scoreOf(page, formula)).toContainText('2')
  await next(page, 'See the standings')
  await expect(heading(page, `${formula} wins!`)).toBeVisible()

  await menu(page, 'Rulings')
  await expect(panel.getByRole('row').last()).toContainText(
    /plartAllowed as a house word.*A family word=1\+1 \+2/,
  )
  await checkScreen(page, 'rulings')
  await button(page, 'Withdraw the ruling on plart').click()
  await page.keyboard.press('Escape')
  await expect(heading(page, `${markup} wins!`)).toBeVisible()
  await expect(page.locator('b')).toHaveCount(0)

  await page.keyboard.press('ControlOrMeta+z')
  await expect(heading(page, `${formula} wins!`)).toBeVisible()
  await goHome(page)
  await page.getByRole('link', { name: 'House words' }).click()
  await expect(page.getByRole('row').last()).toContainText('plartAllowedA family word')
  await checkScreen(page, 'house-words')
})

test('a whole round runs from the keyboard alone', async () => {
  const { page } = await launchApp()
  const { keyboard } = page
  await next(page, 'New tournament')
  await expect(page.getByLabel('Players, clockwise')).toBeFocused()
  await keyboard.type('North, East')
  await checkScreen(page, 'new')
  await keyboard.press('Enter')

  await expect(page.getByLabel('Row 1, column 1')).toBeFocused()
  await keyboard.press('Space')
  await expect(button(page, 'Pause').locator('kbd')).toBeVisible()
  await keyboard.type(`q${dice.slice(1)}`)
  await expect(page.getByLabel('Row 1, column 1')).toHaveValue('Qu')
  await checkScreen(page, 'board')
  await keyboard.press('Space')
  await next(page, 'Take the photo')

  await expect(button(page, 'Choose the photo')).toBeVisible()
  await keyboard.type('1planet plant told horse ')
  await expect(page.getByRole('list', { name: 'Typed so far' })).toContainText('horse')
  await checkScreen(page, 'typing')
  await keyboard.type('\n2told, trinket\n\n')
  await expect(listOf(page, 'East')).toContainText('2 words')
  await next(page, 'Strike out')
  await next(page, 'Skip')
  await expect(lanes(page)).toHaveCount(2)
  await keyboard.press('ControlOrMeta+4')
  await expect(scoreOf(page, 'North')).toContainText('5')
  await keyboard.press('ArrowDown')
  await keyboard.press('a')
  await expect(scoreOf(page, 'North')).toContainText('2')
  await next(page, 'See the standings')
  await expect(lanes(page)).toContainText([/East5/, /North2/])
  await next(page, 'Next round')
  await expect(page.getByLabel('Row 1, column 1')).toBeFocused()
})

test('a class gets a ranked list, and players join and sit out', async () => {
  const { page } = await launchApp()
  const names = Array.from({ length: 12 }, (_, index) => `Seat ${index + 1}`)
  await startTournament(page, names, () => page.getByLabel('Super Big').check())
  await page.keyboard.press('ControlOrMeta+d')
  await button(page, 'Show them now').click()
  await expect(page.getByLabel('Row 6, column 6')).not.toHaveValue('')
  await page.evaluate(() => {
    const clipboardData = new DataTransfer()
    clipboardData.setData(
      'text/plain',
      'S T R I Th #\nE A N K E R\nP L O E S T\nM D U T A In\nA B C D E F\nG H I J K Qu',
    )
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  })
  await expect(page.getByLabel('Row 1, column 5')).toHaveValue('Th')
  await checkScreen(page, 'super-big')

  await menu(page, 'Players')
  await page.keyboard.type('Latecomer\n')
  await page.getByLabel('Seat 12 plays this round').uncheck()
  await expect(page.getByLabel('Latecomer plays this round')).toBeChecked()
  await checkScreen(page, 'players')
  await page.keyboard.press('Escape')
  await menu(page, 'Settings')
  await checkScreen(page, 'settings')
  await page.keyboard.press('Escape')

  await toPhoto(page)
  await typeLists(page, { 'Seat 3': ['planet', 'star'], Latecomer: ['strikeout', 'star'] })
  await button(page, 'Go on without them').click()
  await strikeOut(page)
  const ranked = page.getByRole('list', { name: 'Players by this round’s points' }).getByRole('button')
  await expect(ranked).toHaveCount(12)
  await expect(scoreOf(page, 'Latecomer')).toContainText('18')
  await ranked.nth(1).click()
  await pointAt(page, 'Seat 3', 'star')
  await checkScreen(page, 'class')
})
