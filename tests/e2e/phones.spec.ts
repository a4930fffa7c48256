import { createCanvas } from '@napi-rs/canvas'
import type { Page } from '@playwright/test'
import { phoneLimits } from '../../src/shared/phone.ts'
import { drawSheet } from '../support/sheets.ts'
import { trayPhoto } from '../support/trays.ts'
import { hasChromium } from './support/launch-chromium.ts'
import { expect, launchApp, test } from './support/launch.ts'
import { answerAllOn, closePhones, phoneAt, photosOn, scan, shoot } from './support/phones.ts'
import {
  button,
  checkScreen,
  heading,
  lanes,
  listOf,
  next,
  openPhones,
  startTournament,
  typeBoard,
} from './support/play.ts'

test.afterEach(closePhones)
const read = { timeout: 120_000 }

/** The app is told which addresses to offer, so that it never listens beyond this machine. */
async function atTheSheets(addresses: string, names: string[], choose?: (page: Page) => Promise<unknown>) {
  process.env.STRIKEOUT_PHONE_ADDRESS = addresses
  const app = await launchApp()
  process.env.STRIKEOUT_PHONE_ADDRESS = '127.0.0.1'
  await startTournament(app.page, names, async () => choose?.(app.page))
  await typeBoard(app.page)
  return app
}

test('the game master’s phone takes the dice and the sheets one by one, says whose they are, and ends the game', async () => {
  test.skip(!hasChromium, 'The phone is a Chromium')
  const { page } = await launchApp()
  await startTournament(page, ['North', 'East', 'South'], () =>
    page.getByText('One round', { exact: true }).click(),
  )
  await openPhones(page, 'My phone')
  const link = await scan(page)
  await checkScreen(page, 'phone-camera-code')
  const phone = await phoneAt(link)
  await expect(page.getByRole('dialog')).toBeHidden()
  await checkScreen(phone, 'phone-master-start')

  await phone.getByText('Photos, dice and timer').tap()
  await shoot(phone, 'Photograph the dice', createCanvas(400, 400).toBuffer('image/png'))
  await expect(phone.getByRole('alert')).toContainText('That photo was not kept', read)
  await shoot(phone, 'Photograph the dice', trayPhoto('boggle'))
  await expect(phone.getByText('The dice are set.')).toBeVisible(read)
  await expect(phone.getByRole('alert')).toHaveCount(0)
  await expect(page.getByLabel('Row 1, column 1')).toHaveValue(/x/i)
  await phone.getByText('Photos, dice and timer').tap()
  await button(phone, 'Start the timer').tap()
  await button(phone, 'End now').tap()

  const missing = phone.getByRole('status', { name: 'Still missing' })
  await expect(missing).toContainText('North, East and South')
  const sheets = [
    await drawSheet({ name: 'North', entries: ['bees', 'vote', 'sees'] }),
    await drawSheet({ entries: ['toe', 'bees'], seed: 2 }),
  ]
  for (const { jpeg } of sheets) await shoot(phone, 'Take the photo', jpeg)
  await expect(phone.getByRole('img', { name: 'That part of the photo' })).toBeVisible(read)
  await expect(photosOn(phone).last()).toContainText(/North: Arrived and read.*3 words found/)
  await checkScreen(phone, 'phone-master-whose')
  await button(phone, 'East').tap()
  await expect(missing).toHaveText('Still to come: South')
  await button(phone, 'Go on without them').tap()
  await answerAllOn(phone)
  await expect(heading(phone, 'East wins!')).toBeVisible()
  await expect(lanes(phone).first()).toContainText('East1')
  await checkScreen(phone, 'phone-winner')
})

test('a player hands in for two, retakes, takes back, and is told what became of each photo', async () => {
  test.skip(!hasChromium, 'The phone is a Chromium')
  const { page } = await atTheSheets('127.0.0.1', ['<b>x</b>', '=1+1', 'South'])
  await openPhones(page, 'Players’ phones')
  const link = await scan(page)
  await expect(page.getByRole('dialog')).toContainText(link)
  const phone = await phoneAt(link)
  const photos = photosOn(phone)

  await test.step('the name is picked once', async () => {
    await expect(button(phone, '=1+1')).toBeVisible()
    await checkScreen(phone, 'phone-names')
    await button(phone, '<b>x</b>').tap()
    await expect(heading(phone, '<b>x</b>')).toBeVisible()
    await phone.reload()
    await expect(heading(phone, '<b>x</b>')).toBeVisible()
    await expect(phone.locator('b')).toHaveCount(0)
    await checkScreen(phone, 'phone-ready')
  })

  await test.step('a refusal goes with the next photo, and a retake replaces a bad one', async () => {
    await shoot(phone, 'Pick a photo already taken', Buffer.alloc(phoneLimits.photoBytes + 1))
    await expect(phone.getByRole('alert')).toContainText('over the limit of 25 MB')
    await shoot(phone, 'Photograph your sheet', Buffer.from('not a photo'))
    await expect(phone.getByRole('alert')).toContainText('That is not a photo')
    await shoot(phone, 'Photograph your sheet', createCanvas(400, 400).toBuffer('image/png'))
    await expect(photos).toHaveText([/could not be read/], read)
    await shoot(phone, 'Retake', (await drawSheet({ entries: ['trinket', 'planet', 'star'] })).jpeg)
    await expect(photos).toHaveText([/Arrived and read/], read)
    await expect(page.getByRole('dialog')).toContainText('1 of 3 handed in')
    await next(page, 'Leave it on')
    await expect(listOf(page, '<b>x</b>').getByRole('button', { name: /^Open/ })).toHaveCount(1)
  })

  await test.step('a sheet for someone else, taken back', async () => {
    await phone.getByText('Hand in for someone without a phone').tap()
    await shoot(phone, /Sheet of =1\+1/, (await drawSheet({ entries: ['told'], seed: 2 })).jpeg)
    await expect(photos.first()).toContainText('=1+1: Arrived')
    await expect(listOf(page, '=1+1').getByRole('button', { name: /Phone photo/ })).toBeVisible(read)
    await checkScreen(phone, 'phone-sent')
    await button(phone, 'Take back').first().tap()
    await expect(listOf(page, '=1+1')).toContainText('No sheet yet')
  })

  await listOf(page, '<b>x</b>').getByRole('button', { name: /^Open/ }).click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Remove/ })
    .click()
  await expect(photos).toHaveText([/Removed by the game master/])
  await expect(phone.getByText('Photograph your sheet')).toBeVisible()
  await phone.goto(link.replace(/token=.*/, 'token=wrong'))
  await expect(heading(phone, 'This link does not work')).toBeVisible()
  await expect(phone.locator('body')).not.toContainText('=1+1')
})

test('a phone is told of a released name and of being switched off, and has its name with the next link', async () => {
  test.skip(!hasChromium, 'The phone is a Chromium')
  test.skip(process.platform === 'darwin', 'macOS has one loopback address')
  const { page } = await atTheSheets('127.0.0.2,127.0.0.1', ['North', 'East'])
  await openPhones(page, 'Players’ phones')
  await expect(page.getByRole('dialog')).toContainText('http://127.0.0.2:')
  await page.getByLabel('The network that the phones are on').selectOption('127.0.0.1')
  await expect(page.getByRole('dialog')).toContainText('http://127.0.0.1:')

  const phone = await phoneAt(await scan(page))
  await button(phone, 'North').tap()
  await expect(button(page, 'Release North')).toBeVisible()
  await checkScreen(page, 'phone-code')
  await button(page, 'Release North').click()
  await expect(phone.getByRole('alert')).toContainText('released your name')
  await button(phone, 'East').tap()
  await expect(heading(phone, 'East')).toBeVisible()

  await button(page, 'Switch off').click()
  await expect(phone.getByRole('alert')).toContainText('The game master has switched phones off.')
  await checkScreen(phone, 'phone-ended')
  await checkScreen(page, 'phone-buttons')
  await openPhones(page, 'Players’ phones')
  await phone.goto(await scan(page))
  await expect(heading(phone, 'East')).toBeVisible()
})

test('a laptop with no network says so', async () => {
  const { page } = await atTheSheets('none', ['North'])
  await button(page, /^Phones/).click()
  await expect(page.getByRole('alert')).toContainText('This laptop is not on a network')
  await checkScreen(page, 'phone-no-network')
})
