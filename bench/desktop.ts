import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium, type Page } from '@playwright/test'
import { electronEnvironment, obtainElectron, sandboxFlags } from '../src/main/cli/electron-runtime.ts'
import { packageRoot } from '../src/main/resources.ts'
import { newFolder, repeat, timedRow } from './measure.ts'

export interface Desktop {
  page: Page
  pid: number
  /** By the clock, in milliseconds. */
  startedAt: number
}

/** Long enough for a launch to be over before anything looks on and slows it. */
const leftAlone = 3000

export async function onDesktop<Result>(
  dataDir: string,
  work: (desktop: Desktop) => Promise<Result>,
): Promise<Result> {
  const electron = obtainElectron()
  if ('obstacle' in electron) throw new Error(electron.obstacle)
  const args = [packageRoot, ...sandboxFlags(), `--data=${dataDir}`, '--remote-debugging-port=0']
  const startedAt = Date.now()
  const child = spawn(electron.program, args, {
    env: electronEnvironment(),
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const exit = once(child, 'exit')
  try {
    let address: string | undefined
    for await (const line of createInterface(child.stderr))
      if ((address = /ws:\/\/\S+/.exec(line)?.[0])) break
    if (!address) throw new Error('Electron did not start')
    child.stderr.resume()
    await sleep(leftAlone)
    // Otherwise Playwright would copy picked files through the page, and stall it.
    const [context] = (await chromium.connectOverCDP(address, { isLocal: true })).contexts()
    const page = context!.pages()[0] ?? (await context!.waitForEvent('page'))
    await page.getByRole('button', { name: 'New tournament' }).waitFor()
    return await work({ page, pid: child.pid!, startedAt })
  } finally {
    child.kill()
    await exit
  }
}

async function timeToUsable({ page, startedAt }: Desktop): Promise<number> {
  const mark = `performance.timeOrigin + performance.getEntriesByName('usable')[0]?.startTime`
  for (let tries = 0; tries < 200; tries++) {
    const usableAt = await page.evaluate<number>(mark)
    if (usableAt) return usableAt - startedAt
    await sleep(50)
  }
  throw new Error('The home screen was never drawn')
}

export const launch = timedRow('Launch to a usable window', 1500, () => {
  const dataDir = newFolder()
  return repeat(5, () => onDesktop(dataDir, timeToUsable))
})
