import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect, type ElectronApplication, type Page } from '@playwright/test'
import { findElectron, hasDisplay } from '../../../src/main/cli/electron-runtime.ts'
import { launchInChromium } from './launch-chromium.ts'
import { launchInElectron } from './launch-electron.ts'
import { watchForUnworded } from './unworded.ts'

export { expect }

/** STRIKEOUT_E2E settles it. STRIKEOUT_PACKAGED names a packaged app's program to test in place of the checkout. */
export const inElectron = process.env.STRIKEOUT_E2E
  ? process.env.STRIKEOUT_E2E === 'electron'
  : Boolean(process.env.STRIKEOUT_PACKAGED || (hasDisplay() && findElectron()))

export interface LaunchOptions {
  /** A new temporary folder unless given. */
  dataDir?: string
  /** Chromium's fake camera: its test pattern, or an .mjpeg or .y4m file. A JPEG renamed to .mjpeg will do. */
  camera?: true | string
  /** More switches for Chromium. */
  flags?: string[]
  /** Page errors that the test provokes on purpose. */
  expectedErrors?: RegExp
}

/** What each way of running the app provides. */
export interface Door {
  page: Page
  electron?: ElectronApplication
  /** Runs `trigger`, and saves the download that it starts as `file`. Gives the name that was offered. */
  saveDownload(trigger: () => Promise<unknown>, file: string): Promise<string>
  close(): Promise<void>
}

export interface App extends Pick<Door, 'page' | 'electron'> {
  dataDir: string
  /** Runs `trigger` and catches the download that it starts, in place of the save dialog. */
  download(trigger: () => Promise<unknown>): Promise<{ name: string; file: string }>
  /** Runs `trigger` and gives the window that it opens. */
  secondWindow(trigger: () => Promise<unknown>): Promise<Page>
  quit(): Promise<void>
}

const scratch = mkdtempSync(join(tmpdir(), 'strikeout e2e '))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }))
export const temporaryFolder = () => mkdtempSync(join(scratch, 'folder-'))

const running = new Set<App>()

function cameraFlags(camera: LaunchOptions['camera']): string[] {
  if (!camera) return []
  const file = camera === true ? [] : [`--use-file-for-fake-video-capture=${camera}`]
  return ['--use-fake-device-for-media-stream', ...file]
}

/** Fails the running test on an uncaught error, a crash, a breach of the content security policy or an unworded message. */
export async function failOnErrors(page: Page, expected?: RegExp): Promise<void> {
  const report = (text: string) => {
    if (!expected?.test(text)) expect.soft(text, 'an error in the page').toBe('')
  }
  const reportBreach = (message: { text(): string }) => {
    if (/Content.Security.Policy|^Unworded: /i.test(message.text())) report(message.text())
  }
  page.on('pageerror', (error) => report(error.stack || error.message))
  page.on('crash', () => report('The page crashed'))
  page.on('console', reportBreach)
  // The page has been loading since before we could listen.
  for (const error of await page.pageErrors().catch(() => [])) report(error.stack || error.message)
  for (const message of await page.consoleMessages().catch(() => [])) reportBreach(message)
  await watchForUnworded(page)
}

/** Starts the built app at 1280×720, in Electron or else through `serve` in Chromium. */
export async function launchApp(options: LaunchOptions = {}): Promise<App> {
  const { dataDir = temporaryFolder(), expectedErrors } = options
  const flags = [...cameraFlags(options.camera), ...(options.flags ?? [])]
  const door = await (inElectron ? launchInElectron : launchInChromium)(dataDir, flags)
  const context = door.page.context()
  context.setDefaultTimeout(60_000)

  const app: App = {
    page: door.page,
    electron: door.electron,
    dataDir,
    async download(trigger) {
      const file = join(temporaryFolder(), 'download')
      return { name: await door.saveDownload(trigger, file), file }
    },
    async secondWindow(trigger) {
      const [page] = await Promise.all([context.waitForEvent('page'), trigger()])
      await page.waitForLoadState()
      return page
    },
    async quit() {
      if (running.delete(app)) await door.close()
    },
  }
  running.add(app)
  context.on('page', (page) => void failOnErrors(page, expectedErrors))
  await failOnErrors(door.page, expectedErrors)
  return app
}

/** Playwright's `test`, which also quits whatever a test leaves open, with a picture of it if the test failed. */
export const test = base.extend<{ tidyUp: void }>({
  tidyUp: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, info) => {
      await use()
      for (const app of running) {
        if (info.status !== info.expectedStatus) {
          await app.page
            .screenshot({ path: info.outputPath('failed.png'), timeout: 5000 })
            .catch(() => undefined)
        }
        await app.quit()
      }
    },
    { auto: true },
  ],
})
