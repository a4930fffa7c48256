import { chromium } from '@playwright/test'
import { findChromium } from '../../../scripts/chromium.ts'
import { startServe } from '../../support/serve.ts'
import type { Door } from './launch.ts'

export const hasChromium = Boolean(findChromium())

/** A headless browser that can reach this machine only. */
export const launchChromium = (flags: string[] = []) =>
  chromium.launch({
    executablePath: findChromium(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost', ...flags],
  })

export async function launchInChromium(dataDir: string, flags: string[]): Promise<Door> {
  const [server, browser] = await Promise.all([startServe(dataDir), launchChromium(flags)])
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    permissions: ['camera'],
  })
  const page = await context.newPage()
  await page.goto(server.address)

  return {
    page,
    async saveDownload(trigger, file) {
      const [download] = await Promise.all([page.waitForEvent('download'), trigger()])
      await download.saveAs(file)
      return download.suggestedFilename()
    },
    async close() {
      await browser.close()
      await server.stop()
    },
  }
}
