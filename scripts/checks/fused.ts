// Flips a packaged program's fuses, reads them back, and sees that it still opens its window and its ledger.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { setTimeout } from 'node:timers/promises'
import { flipFuses } from '@electron/fuses'
import { chromium } from '@playwright/test'
import { sandboxFlags } from '../../src/main/cli/electron-runtime.ts'
import { fuses, wrongFuses } from '../package/fuses.ts'

const [program = '', dataDir = ''] = process.argv.slice(2)

assert.ok((await wrongFuses(program)).includes('RunAsNode'), 'The program was fused already')
await flipFuses(program, fuses)
assert.deepEqual(await wrongFuses(program), [])

// Unfused, this variable would make it plain Node and --inspect would open the main process.
const args = [...sandboxFlags(), `--data=${dataDir}`, '--inspect=0', '--remote-debugging-port=0']
const app = spawn(program, args, { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' }, timeout: 120_000 })
const exit = once(app, 'exit')
try {
  let address: string | undefined
  for await (const line of createInterface(app.stderr)) {
    assert.doesNotMatch(line, /Debugger listening/)
    address = line.match(/DevTools listening on (\S+)/)?.[1]
    if (address) break
  }
  assert.ok(address, 'The fused program did not start')
  app.stderr.resume()

  // Playwright hangs if it attaches in the middle of the first load.
  const windows = `http://${new URL(address).host}/json/list`
  while (!(await (await fetch(windows)).text()).includes('app://strikeout/#/')) await setTimeout(200)
  const browser = await chromium.connectOverCDP(address)
  const page = browser.contexts()[0]?.pages()[0]
  assert.ok(page)
  await page.getByRole('heading').first().waitFor()
  assert.equal(await page.evaluate(async () => (await fetch('/ui/tournaments')).status), 200)
  await browser.close()
} finally {
  app.kill()
}
assert.deepEqual(await exit, [0, null])
console.log('The fuses are set, and the fused program opens and quits.')
