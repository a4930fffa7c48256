import type { Page } from '@playwright/test'
import { drawSheet } from '../support/sheets.ts'
import { hasChromium } from './support/launch-chromium.ts'
import { expect, launchApp, test } from './support/launch.ts'
import { answerAllOn, closePhones, phoneAt, phoneOf, scanFor, shoot, zoomIn } from './support/phones.ts'
import { button, checkScreen, dice, heading, lanes, openPhones, startTournament } from './support/play.ts'
import { send } from './support/room.ts'

test.skip(!hasChromium, 'The phones are a Chromium')
test.afterEach(closePhones)

const listOn = (phone: Page) => phone.getByRole('region', { name: 'Your list so far' }).getByRole('listitem')

async function letPlay(page: Page, names: string[]) {
  // Only End now ends the round, however slow the machine.
  await send(page, 'PATCH', `/tournaments/${/tournament\/(\d+)/.exec(page.url())[1]}`, {
    options: { seconds: 3000 },
  })
  await openPhones(page, 'Players’ phones')
  await page.getByText('Play on a phone').click()
  for (const name of names) await page.getByRole('checkbox', { name }).check()
  await checkScreen(page, 'phone-players')
  await page.keyboard.press('Escape')
}

async function write(phone: Page, word: string) {
  await phone.getByLabel('Your next word').fill(word)
  await phone.keyboard.press('Enter')
}

test('two play on paper and two on phones, one of which reloads and one of which sends too late', async () => {
  const { page } = await launchApp()
  await startTournament(page, ['North', 'East', 'South', 'West'])
  await page.keyboard.type(dice)
  await letPlay(page, ['South', 'West'])
  const link = await scanFor(page, 'Players’ phones')
  const [south, west] = [await phoneOf(link, 'South'), await phoneOf(link, 'West')]
  const master = await phoneAt(await scanFor(page, 'My phone'))
  await expect(south.getByText('Wait for the timer to start.')).toBeVisible()
  await expect(south.getByRole('group', { name: 'The board' })).toBeHidden()
  await button(master, 'Start the timer').tap()

  await test.step('words are tapped, typed and taken back, and outlast a reload without a connection', async () => {
    for (const face of [
      'S, row 1, column 1',
      'T, row 1, column 2',
      'A, row 2, column 2',
      'R, row 1, column 3',
    ])
      await button(south, face).tap()
    await button(south, 'Add').tap()
    for (const word of ['zebra', 'seat']) await write(south, word)
    await button(south, 'Take back seat').tap()
    await expect(listOn(south)).toHaveText([/^zebra\s*Take back/, /^star\s*Take back/])
    await south.route('**/phone/list', (route) => route.abort())
    await write(south, 'trinket')
    await south.getByLabel('Your next word').fill('pla')
    await south.reload()
    await expect(listOn(south)).toHaveText([/trinket.*Sending/, /zebra/, /star/])
    await expect(south.getByLabel('Your next word')).toHaveValue('pla')
    await checkScreen(south, 'phone-pad-words')
    await south.unroute('**/phone/list')
    await expect(listOn(south).first()).not.toContainText('Sending')
  })

  await test.step('at 200%, a word that reaches the laptop after the end is refused, and its writer is told', async () => {
    await zoomIn(west)
    await write(west, 'plant')
    await expect(listOn(west)).toHaveText([/^plant\s*Take back/])
    await checkScreen(west, 'phone-pad-zoomed')
    await west.route('**/phone/list', (route) => route.abort())
    await write(west, 'strikeout')
    await expect(page.locator('body')).not.toContainText(/trinket|plant/i)
    await checkScreen(master, 'phone-master-timer')
    await button(master, 'End now').tap()
    await expect(west.getByText('Time is up.')).toBeVisible()
    await west.unroute('**/phone/list')
    await expect(west.getByRole('alert')).toContainText(
      /“strikeout” is not on your list.*after the time was up/,
    )
    await expect(south.getByRole('alert')).toContainText('“pla” is not on your list.')
    await checkScreen(south, 'phone-pad-over')
  })

  await expect(master.getByRole('status', { name: 'Still missing' })).toContainText('North and East')
  await shoot(
    master,
    'Take the photo',
    (await drawSheet({ name: 'North', entries: ['star', 'planet', 'seat'] })).jpeg,
  )
  await shoot(
    master,
    'Take the photo',
    (await drawSheet({ name: 'East', entries: ['told', 'seat', 'star'], seed: 2 })).jpeg,
  )
  await answerAllOn(master)
  await expect(lanes(master)).toContainText(['South5', 'North3', 'West2', 'East1'])
  await expect(heading(south, 'Round 1: 5 points')).toBeVisible()
  await south.getByText('Explore the board').tap()
  await south.getByRole('button', { name: /^strikeout/i }).tap()
  await expect(south.getByText(/an out|batter/i).first()).toBeVisible()
  await checkScreen(south, 'phone-explore')
})

test('sums are entered on a keypad, with a grid and a key from the game master’s phone', async () => {
  const { page } = await launchApp()
  await startTournament(page, ['North'], () => page.getByText('Foggle: sums').click())
  await letPlay(page, ['North'])
  const north = await phoneOf(await scanFor(page, 'Players’ phones'), 'North')
  const master = await phoneAt(await scanFor(page, 'My phone'))
  for (const [field, text] of [
    ['Type the dice, row by row', '8534312564982607'],
    ['Type the key', '10'],
  ]) {
    await master.getByLabel(field).fill(text)
    await button(master, 'Send').tap()
  }
  await button(master, 'Start the timer').tap()

  await expect(north.getByText('Make 10')).toBeVisible()
  for (const key of [
    '8',
    'Plus',
    '5',
    'Minus',
    '4',
    'Erase the last character',
    '3',
    'Equals',
    '1',
    '0',
    'Add',
  ])
    await button(north, key).tap()
  await expect(listOn(north)).toHaveText([/^8\+5−3=10\s*Take back/])
  await checkScreen(north, 'phone-pad-sums')
  await zoomIn(north)
  await checkScreen(north, 'phone-pad-sums-zoomed')
  await button(master, 'End now').tap()
  await answerAllOn(master)
  await expect(north.getByRole('region', { name: 'Your list' }).getByRole('listitem').first()).toContainText(
    '=10+',
  )
})
