import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { devices, type Browser, type Page } from '@playwright/test'
import decodeQR from 'qr/decode.js'
import { launchChromium } from './launch-chromium.ts'
import { failOnErrors, temporaryFolder } from './launch.ts'

/** Reads the link from the screen, as a phone's camera would. */
export async function scan(page: Page) {
  const image = await loadImage(await page.getByRole('img', { name: 'QR code' }).last().screenshot())
  const context = createCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  return decodeQR(context.getImageData(0, 0, image.width, image.height))
}

let browser: Browser | undefined

/** For `test.afterEach`. */
export async function closePhones() {
  await browser?.close()
  browser = undefined
}

/** Each has storage of its own. */
export async function phoneAt(link: string) {
  browser ??= await launchChromium()
  const phone = await (await browser.newContext({ ...devices['Pixel 5'], deviceScaleFactor: 1 })).newPage()
  await failOnErrors(phone)
  await phone.goto(link)
  return phone
}

/** From a file, since Playwright is slow to pass a large buffer into a page. */
export function shoot(phone: Page, shutter: string | RegExp, bytes: Buffer) {
  const file = join(temporaryFolder(), 'image.jpg')
  writeFileSync(file, bytes)
  return phone.getByLabel(shutter).setInputFiles(file)
}

export const photosOn = (phone: Page) =>
  phone.getByRole('list', { name: 'Your photos' }).getByRole('listitem')
