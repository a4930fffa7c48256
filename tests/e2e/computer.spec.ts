import { copyFileSync, existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { findSecondModel } from '../../src/main/reader/recognise/second-model.ts'
import { expect, inElectron, launchApp, temporaryFolder, test } from './support/launch.ts'
import { button, checkScreen, openPhones, pickFiles, startTournament, typeBoard } from './support/play.ts'

const environment = { ...process.env }
test.afterEach(() => void (process.env = { ...environment }))

test("takes the system's locale, and not the window's language", async () => {
  test.skip(process.platform !== 'linux', 'Only there does a variable set the locale')
  Object.assign(process.env, { LC_ALL: 'de_CH.UTF-8', LANGUAGE: 'en_US' })
  const { page } = await launchApp({ flags: ['--lang=en-US'] })
  expect(await page.evaluate(async () => (await fetch('/ui/computer/locale')).json())).toBe('de-CH')
})

test('says when it reads with one model, and takes the other from a folder', async () => {
  const model = findSecondModel()?.folder
  process.env.STRIKEOUT_SECOND_MODEL = ''
  test.skip(Boolean(findSecondModel()), 'Set-up has downloaded it, so there is nothing to add')
  const { page, dataDir } = await launchApp()
  const folder = temporaryFolder()
  const choose = () => pickFiles(page, () => button(page, 'Choose the folder').click(), [folder])

  await expect(page.getByText('reading with its own model alone')).toBeVisible()
  await checkScreen(page, 'home-one-model')
  await button(page, 'Add the second model').click()
  writeFileSync(join(folder, 'holiday.jpg'), '')
  await choose()
  await expect(page.getByRole('alert')).toContainText('That folder has no inference.onnx')
  await checkScreen(page, 'second-model')
  if (!model) return

  for (const name of ['inference.onnx', 'inference.yml']) copyFileSync(join(model, name), join(folder, name))
  await choose()
  await expect(page.getByText('Added the second model')).toBeVisible()
  await expect(page.getByText('reading with its own model alone')).toBeHidden()
  expect(existsSync(join(dataDir, 'second-model', 'inference.onnx'))).toBe(true)
})

/** Counts the real wake locks that the page takes from now on, and still holds. */
async function watchLocks(page: Page) {
  const locks = await page.evaluateHandle(() => {
    const locks = []
    const request = navigator.wakeLock.request.bind(navigator.wakeLock)
    navigator.wakeLock.request = (kind) => request(kind).then((lock) => (locks.push(lock), lock))
    return locks
  })
  return expect.poll(() => locks.evaluate((locks) => locks.some((lock) => !lock.released)))
}

test('keeps the display on for the timer, the phones and the big screen, and no longer', async () => {
  test.skip(!inElectron, 'A browser with no display refuses the lock')
  process.env.STRIKEOUT_PHONE_ADDRESS = '127.0.0.1'
  const { page } = await launchApp()
  const isAwake = await watchLocks(page)
  await startTournament(page, ['Ada', 'Ben'])
  await isAwake.toBe(false)

  await button(page, 'Start').click()
  await isAwake.toBe(true)
  await button(page, 'Pause').click()
  await isAwake.toBe(false)

  await page.getByLabel('Row 1, column 1').focus()
  await typeBoard(page)
  await openPhones(page, 'Players’ phones')
  await isAwake.toBe(true)
  await button(page, 'Switch off').click()
  await isAwake.toBe(false)

  await page.evaluate(() => void (location.hash = '#/screen/1'))
  await isAwake.toBe(true)
})
