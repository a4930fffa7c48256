import { wordsIn } from '../../src/shared/messages/words.ts'
import { drawSheet } from '../support/sheets.ts'
import { hasChromium } from './support/launch-chromium.ts'
import { expect, launchApp, test } from './support/launch.ts'
import { closePhones, phoneAt, scan, shoot } from './support/phones.ts'
import {
  button,
  checkScreen,
  goHome,
  handIn,
  listOf,
  openPhones,
  photo,
  pickFiles,
  scoreOf,
  startTournament,
  strikeOut,
  typeBoard,
  typeLists,
} from './support/play.ts'

test.afterEach(closePhones)

test('a French round has a plain Q, and its own spellings, house words and lists', async () => {
  const { page } = await launchApp()
  await startTournament(page, ['North', 'East'], () => page.getByLabel('Dictionary').selectOption('French'))
  // The U after the Q is the next die.
  await page.keyboard.type('cinquocxetexxxxx')
  await expect(page.getByLabel('Row 1, column 4')).toHaveValue('Q')
  await expect(page.getByLabel('Row 2, column 1')).toHaveValue('U')
  await checkScreen(page, 'french-board')
  await button(page, 'Take the photo').click()
  await typeLists(page, { North: ['cinq', 'ete'], East: ['été'] })
  await strikeOut(page)
  await expect(scoreOf(page, 'North')).toContainText('1')
  await expect(listOf(page, 'North').locator('.struck')).toHaveText('été')
  await checkScreen(page, 'french-lists')

  await page.keyboard.press('ControlOrMeta+k')
  await page.getByLabel('The word').fill('etaient')
  await expect(page.getByRole('dialog')).toContainText(/étaient.*In French.*A form of .*être/s)
  await checkScreen(page, 'french-lookup')
  await page.keyboard.press('Escape')

  await goHome(page)
  await page.getByRole('link', { name: 'House words' }).click()
  await expect(page.getByLabel('Language')).toHaveValue('fr')
  await page.getByLabel('Language').selectOption('German')
  await page.getByLabel('Word', { exact: true }).fill('baer')
  await button(page, 'Add').click()
  await expect(page.getByRole('row').last()).toContainText('bärGerman')
  await checkScreen(page, 'house-words-languages')

  await goHome(page)
  await page.getByRole('link', { name: 'Dictionaries' }).click()
  const list = { name: 'clase.txt', mimeType: 'text/plain', buffer: Buffer.from('año\nano\nniña') }
  await pickFiles(page, () => button(page, 'Import a word list…').click(), [list])
  await expect(page.getByLabel('Language')).toHaveValue('es')
  await expect(page.getByRole('dialog')).toContainText('3 words')
  await checkScreen(page, 'import-language')
  await page.getByLabel('Language').selectOption('English')
  await expect(page.getByRole('dialog')).toContainText('2 words')
})

test('a German round is photographed on a phone that speaks Spanish', async () => {
  test.skip(!hasChromium, 'The phone is a Chromium')
  const { t } = wordsIn('es')
  const { page } = await launchApp()
  await startTournament(page, ['North', 'East'], () => page.getByLabel('Dictionary').selectOption('German'))
  await typeBoard(page, 'schotinebarglemu')
  await openPhones(page, 'Players’ phones')
  const phone = await phoneAt(await scan(page), 'es-ES')
  await page.keyboard.press('Escape')
  await expect(phone.locator('html')).toHaveAttribute('lang', 'es-ES')
  await expect(phone.getByText(t('phone.whoAreYou'))).toBeVisible()
  await button(phone, 'North').tap()

  await shoot(
    phone,
    t('phone.photographYourSheet'),
    (await drawSheet({ entries: ['schön', 'bär', 'tal'] })).jpeg,
  )
  await expect(phone.getByText(t('phone.read'))).toBeVisible({ timeout: 120_000 })
  const east = await drawSheet({ entries: ['schon', 'baer'], seed: 2 })
  await handIn(page, [photo('east.jpg', east.jpeg)], 'East')
  // The board spells SCHON and BAR too, so the reader may ask. It must not take either of them unasked.
  for (const word of ['schön', 'bär']) {
    const guess = page.locator('.undecided button').filter({ has: page.getByText(word, { exact: true }) })
    await page.addLocatorHandler(guess, () => guess.click())
  }
  await strikeOut(page)

  await expect(scoreOf(page, 'North')).toContainText('4')
  await expect(scoreOf(page, 'East')).toContainText('2')
  await expect(listOf(page, 'East').locator('.struck')).toHaveText('bär')
  await checkScreen(page, 'german-lists')
  await expect(phone.locator('.written:not(.struck)').first()).toHaveText('schön')
  await expect(phone.locator('.written.struck')).toHaveText('bär')
  await checkScreen(phone, 'german-phone')
})
