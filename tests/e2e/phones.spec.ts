import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { devices, type Browser, type Page } from '@playwright/test'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import decodeQR from 'qr/decode.js'
import { phoneLimits } from '../../src/shared/phone.ts'
import { drawSheet } from '../support/sheets.ts'
import { picture } from '../main/server/phones/phone.ts'
import { hasChromium, launchChromium } from './support/launch-chromium.ts'
import { expect, failOnErrors, launchApp, temporaryFolder, test } from './support/launch.ts'
import {
  acceptReadings,
  button,
  checkScreen,
  heading,
  lanes,
  listOf,
  next,
  startTournament,
  typeBoard,
  typeLists,
} from './support/play.ts'

/** The app is told which addresses to offer, so that it never listens beyond this machine. */
async function atTheSheets(addresses: string, names: string[], choose?: (page: Page) => Promise<unknown>) {
  process.env.STRIKEOUT_PHONE_ADDRESS = addresses
  const app = await launchApp()
  process.env.STRIKEOUT_PHONE_ADDRESS = '127.0.0.1'
  await startTournament(app.page, names, async () => choose?.(app.page))
  await typeBoard(app.page)
  return app
}

/** Reads the link from the screen, as a phone's camera would. */
async function scan(page: Page) {
  const image = await loadImage(await page.getByRole('img', { name: 'QR code' }).screenshot())
  const context = createCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  return decodeQR(context.getImageData(0, 0, image.width, image.height))
}

let browser: Browser | undefined
test.afterEach(() => browser?.close())

async function phoneAt(link: string) {
  browser = await launchChromium()
  const phone = await (await browser.newContext({ ...devices['Pixel 5'], deviceScaleFactor: 1 })).newPage()
  await failOnErrors(phone)
  await phone.goto(link)
  return phone
}

/** From a file, since Playwright is slow to pass a large buffer into a page. */
function send(phone: Page, bytes: Buffer) {
  const file = join(temporaryFolder(), 'image.jpg')
  writeFileSync(file, bytes)
  return phone.locator('input[type=file][capture]').setInputFiles(file)
}

test('a player hands in by phone, and the link ends with the tournament', async () => {
  test.skip(!hasChromium, 'The phone is a Chromium')
  const { page } = await atTheSheets('127.0.0.1', ['<b>x</b>', '=1+1'], (page) =>
    page.getByText('One round', { exact: true }).click(),
  )
  await page.keyboard.press('h')
  const link = await scan(page)
  await expect(page.getByRole('dialog')).toContainText(link)
  const phone = await phoneAt(link)

  await test.step('the name is picked once', async () => {
    await expect(button(phone, '=1+1')).toBeVisible()
    await checkScreen(phone, 'phone-names')
    await button(phone, '<b>x</b>').tap()
    await phone.reload()
    await expect(heading(phone, '<b>x</b>')).toBeVisible()
    await expect(phone.locator('b')).toHaveCount(0)
    await checkScreen(phone, 'phone-ready')
  })

  await test.step('the phone says what became of each photo', async () => {
    const photos = phone.getByRole('list', { name: 'Your photos' }).getByRole('listitem')
    await send(phone, (await drawSheet({ entries: ['trinket', 'planet', 'star'] })).jpeg)
    await expect(photos).toContainText(['Arrived and read'], { timeout: 120_000 })
    await expect(page.getByRole('dialog')).toContainText('1 of 2 handed in')
    await send(phone, createCanvas(400, 400).toBuffer('image/png'))
    await expect(photos).toContainText(['Arrived and read', 'could not be read'], { timeout: 120_000 })
    await send(phone, Buffer.alloc(phoneLimits.photoBytes + 1))
    await expect(phone.getByRole('alert')).toContainText('over the limit of 25 MB')
    await send(phone, Buffer.from('not a photo'))
    await expect(phone.getByRole('alert')).toContainText('That is not a photo')
    await expect(phone.locator('body')).not.toContainText(/trinket/i)
    await checkScreen(phone, 'phone-sent')
  })

  await test.step('the sheet scores, and the win ends the link', async () => {
    await next(page, 'Leave it on')
    await expect(button(page, 'Hand in by phone On')).toBeVisible()
    await listOf(page, '<b>x</b>')
      .getByRole('button', { name: /^Remove/ })
      .last()
      .click()
    await typeLists(page, { '=1+1': ['star'] })
    await acceptReadings(page)
    await next(page, 'Close the round')
    await expect(lanes(page).first()).toContainText('<b>x</b>8')
    await expect(heading(phone, 'This link has ended')).toBeVisible()
    await phone.reload()
    await expect(phone.getByRole('alert')).toContainText('The tournament is over')
    await checkScreen(phone, 'phone-ended')
  })

  await phone.goto(link.replace(/token=.*/, 'token=wrong'))
  await expect(heading(phone, 'This link does not work')).toBeVisible()
  await expect(phone.locator('body')).not.toContainText('=1+1')
})

test('a phone is told of the limit on photos, and of being switched off', async () => {
  test.skip(!hasChromium, 'The phone is a Chromium')
  test.skip(process.platform === 'darwin', 'macOS has one loopback address')
  const { page } = await atTheSheets('127.0.0.2,127.0.0.1', ['North', 'East'])
  await page.keyboard.press('h')
  await expect(page.getByRole('dialog')).toContainText('http://127.0.0.2:')
  await page.getByLabel('The network that the phones are on').selectOption('127.0.0.1')
  await expect(page.getByRole('dialog')).toContainText('http://127.0.0.1:')
  await checkScreen(page, 'phone-code')

  const phone = await phoneAt(await scan(page))
  await button(phone, 'North').tap()
  for (let seed = 0; seed < phoneLimits.photosPerPlayer; seed++) {
    await send(phone, picture(seed))
    await expect(phone.getByText(`Round 1, photo ${seed + 1}`)).toBeVisible()
  }
  await send(phone, picture(9))
  await expect(phone.getByRole('alert')).toContainText('North has 6 photos in this round')

  await button(page, 'Switch off').click()
  await expect(button(page, 'Hand in by phone')).toBeVisible()
  await expect(phone.getByText('The laptop is not answering')).toBeVisible()
})

test('a laptop with no network says so', async () => {
  const { page } = await atTheSheets('none', ['North'])
  await page.keyboard.press('h')
  await expect(page.getByRole('alert')).toContainText('This laptop is not on a network')
  await checkScreen(page, 'phone-no-network')
})
