// Runs the end-to-end tests in Electron where it can, else in Chromium, and says which.
// STRIKEOUT_E2E=electron or =chromium leaves no choice. Arguments go to Playwright.
import { spawnSync } from 'node:child_process'
import {
  electronEnvironment,
  hasDisplay,
  obtainElectron,
  sandboxFlags,
} from '../src/main/cli/electron-runtime.ts'
import { findOnPath, obtainChromium, playwrightCli } from './chromium.ts'

const wanted = process.env.STRIKEOUT_E2E
/** Takes the place of a missing display. */
const display = hasDisplay() ? [] : ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1080x24']

function fail(message: string): never {
  console.error(message)
  process.exit(1)
}

function tryElectron(): { version: string } | { obstacle: string } {
  if (wanted === 'chromium') return { obstacle: 'STRIKEOUT_E2E asks for it' }
  if (!hasDisplay() && !findOnPath('xvfb-run')) return { obstacle: 'There is no display, and no xvfb-run' }
  const electron = obtainElectron()
  if ('obstacle' in electron) return electron
  const [program, ...args] = [...display, electron.program, ...sandboxFlags(), '--version']
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', env: electronEnvironment() })
  return status === 0
    ? { version: stdout.trim().split('\n').at(-1) ?? '' }
    : { obstacle: 'Electron cannot start here' }
}

const electron = tryElectron()
if ('obstacle' in electron && wanted === 'electron')
  fail(`${electron.obstacle}, so the tests cannot run in Electron.`)
// The tests of `serve` and of the phones' page need a browser in either case.
const browser = obtainChromium()
if ('obstacle' in electron && !browser) {
  fail(
    `${electron.obstacle}, and Chromium could not be installed. Set STRIKEOUT_CHROMIUM to a browser's program.`,
  )
}

const inElectron = 'version' in electron
const where = inElectron ? `Electron ${electron.version}` : `Chromium (${browser}). ${electron.obstacle}`
console.log(`\nThe end-to-end tests run in ${where}.`)
const [program = '', ...args] = [...(inElectron ? display : []), process.execPath, playwrightCli, 'test']
const env = { ...process.env, STRIKEOUT_E2E: inElectron ? 'electron' : 'chromium' }
const { status } = spawnSync(program, [...args, ...process.argv.slice(2)], { stdio: 'inherit', env })
console.log(`The end-to-end tests ${status === 0 ? 'passed' : 'failed'} in ${where}.`)
process.exit(status ?? 1)
