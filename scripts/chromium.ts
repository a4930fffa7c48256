import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'

export const playwrightCli = createRequire(import.meta.url).resolve('@playwright/test/cli')

export const findOnPath = (name: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file))

/** Any browser of the Chromium family that is already here. */
export function findChromium(): string | undefined {
  return [
    process.env.STRIKEOUT_CHROMIUM,
    chromium.executablePath(),
    ...['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge'].map(findOnPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
  ].find((file) => file && existsSync(file))
}

/** A container usually runs as root and lacks the libraries that Playwright's own browser needs. */
function installFromDebian(): void {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return
  console.error('Installing Chromium with apt-get.')
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  spawnSync('apt-get update -qq && apt-get install -y -qq chromium', {
    shell: true,
    env,
    stdio: ['ignore', 'ignore', 2],
  })
}

export function obtainChromium(): string | undefined {
  if (!findChromium()) installFromDebian()
  if (!findChromium()) {
    console.error('Downloading Chromium.')
    spawnSync(process.execPath, [playwrightCli, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' })
  }
  return findChromium()
}
