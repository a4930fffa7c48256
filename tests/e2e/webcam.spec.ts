import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { imageSize } from 'image-size'
import { drawSheet } from '../support/sheets.ts'
import { expect, launchApp, temporaryFolder, test, type LaunchOptions } from './support/launch.ts'
import { button, checkScreen, listOf, next, startTournament, typeBoard } from './support/play.ts'

async function openWebcam(options: LaunchOptions) {
  const { page } = await launchApp(options)
  await startTournament(page, ['North', 'East'])
  await typeBoard(page)
  await page.keyboard.press('w')
  return page
}

async function trackOf(page: Page) {
  await expect(button(page, 'Take the picture')).toBeEnabled()
  return page.locator('video').evaluateHandle((video) => video.srcObject.getVideoTracks()[0])
}

const fakeCameras = (count: number) => `--use-fake-device-for-media-stream=device-count=${count},fps=2`

test('Space takes a sheet at the camera’s full size, and closing lets the camera go', async () => {
  const { jpeg } = await drawSheet({ name: 'East', entries: ['trinket', 'planet', 'star'] })
  const camera = join(temporaryFolder(), 'sheet.mjpeg')
  writeFileSync(camera, jpeg)
  const page = await openWebcam({ camera })
  const track = await trackOf(page)
  const taken = page.getByRole('region', { name: 'Sheets taken' })

  await page.keyboard.press('Space')
  await expect(taken).toContainText('3 words', { timeout: 120_000 })
  const { sheets } = await page.evaluate(async () => (await fetch('/ui/tables/1')).json())
  expect(sheets[0].photo.width).toBe(imageSize(jpeg).width)
  await checkScreen(page, 'webcam')
  await taken.getByRole('button', { name: /^Remove/ }).click()
  await expect(taken).not.toContainText('3 words')
  await page.keyboard.press('Space')
  await expect(taken).toContainText('3 words', { timeout: 120_000 })

  await next(page, 'Done')
  await expect(listOf(page, 'East')).toContainText('3 words')
  expect(await track.evaluate((track) => track.readyState)).toBe('ended')
})

test('another camera can be chosen, and is remembered', async () => {
  const page = await openWebcam({ flags: [fakeCameras(2)] })
  const first = await trackOf(page)
  expect(await first.evaluate((track) => track.getSettings().width)).toBe(
    await first.evaluate((track) => track.getCapabilities().width.max),
  )
  await page.getByLabel('Which camera').selectOption('fake_device_1')
  await expect.poll(() => first.evaluate((track) => track.readyState)).toBe('ended')
  await page.keyboard.press('Escape')
  await page.keyboard.press('w')
  expect(await (await trackOf(page)).evaluate((track) => track.label)).toBe('fake_device_1')
})

for (const [trouble, flags, message] of [
  ['no camera', [fakeCameras(0)], 'No camera was found'],
  ['a refusal', [fakeCameras(1), '--use-fake-ui-for-media-stream=deny'], 'was refused the camera'],
] as const) {
  test(`${trouble} gets a clear message`, async () => {
    const page = await openWebcam({ flags: [...flags] })
    await expect(page.getByRole('alert')).toContainText(message)
    await expect(button(page, 'Try again')).toBeVisible()
  })
}
