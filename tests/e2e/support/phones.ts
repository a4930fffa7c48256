import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { devices, type Browser, type Page } from '@playwright/test'
import decodeQR from 'qr/decode.js'
import { launchChromium } from './launch-chromium.ts'
import { expect, failOnErrors, temporaryFolder } from './launch.ts'
import { button, heading, openPhones } from './play.ts'

/** Reads the link from the screen, as a phone's camera would. */
export async function scan(page: Page) {
  const image = await loadImage(await page.getByRole('img', { name: 'QR code' }).last().screenshot())
  const context = createCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  return decodeQR(context.getImageData(0, 0, image.width, image.height))
}

/** The same from any screen of a tournament, which it leaves as it was. */
export async function scanFor(page: Page, whose: 'My phone' | 'Players’ phones') {
  await openPhones(page, whose)
  const link = await scan(page)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  return link
}

let browser: Browser | undefined

/** For `test.afterEach`. */
export async function closePhones() {
  await browser?.close()
  browser = undefined
}

/** Each has storage of its own. */
export async function phoneAt(link: string, locale?: string) {
  browser ??= await launchChromium()
  const phone = await (
    await browser.newContext({ ...devices['Pixel 5'], deviceScaleFactor: 1, locale })
  ).newPage()
  await failOnErrors(phone)
  await phone.goto(link)
  return phone
}

export async function phoneOf(link: string, name: string) {
  const phone = await phoneAt(link)
  await button(phone, name).tap()
  await expect(heading(phone, name)).toBeVisible()
  return phone
}

/** At 200% a page has half the width, and must not scroll sideways. */
export async function zoomIn(phone: Page) {
  await phone.setViewportSize({ width: 196, height: 364 })
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(196)
}

/** On the game master's phone: takes the likeliest answer to each question, and goes on to the standings. */
export async function answerAllOn(master: Page) {
  const question = master.getByRole('region', { name: 'A question' })
  const ways = [
    question.locator('.primary'),
    question.getByRole('button'),
    button(master, /^(Start the reveal|Skip to the standings)$/),
  ]
  await expect(async () => {
    const shown = await Promise.all(ways.map((way) => way.first().isVisible()))
    await ways[shown.indexOf(true)]?.first().tap({ timeout: 2000 })
    await expect(
      button(master, /^(Next round|End the game)$/)
        .or(heading(master, /wins!/))
        .first(),
    ).toBeVisible({ timeout: 200 })
  }).toPass({ intervals: [100], timeout: 120_000 })
}

/** From a file, since Playwright is slow to pass a large buffer into a page. */
export function shoot(phone: Page, shutter: string | RegExp, bytes: Buffer) {
  const file = join(temporaryFolder(), 'image.jpg')
  writeFileSync(file, bytes)
  return phone.getByLabel(shutter).first().setInputFiles(file)
}

export const photosOn = (phone: Page) =>
  phone.getByRole('list', { name: 'Your photos' }).getByRole('listitem')
