import { setTimeout as sleep } from 'node:timers/promises'
import type { Client } from '../tests/support/client.ts'
import { newFolder, serving, showTime, timeOf, type Row } from './measure.ts'

export const longestWait = 100

/** How long the job took, and the slowest of the small requests that were made while it ran. */
export async function timeMeanwhile(call: Client, job: () => Promise<unknown>) {
  const ask = () => call('GET', '/house-words')
  await ask()
  let running = true
  let slowest = 0
  async function keepAsking(): Promise<void> {
    for (; running; await sleep(10)) slowest = Math.max(slowest, await timeOf(ask))
  }
  const [time] = await Promise.all([timeOf(job).finally(() => (running = false)), keepAsking()])
  return { time, slowest }
}

/** A row for a slow job. `prepare` is not timed, and gives the job. */
export const jobRow = (
  work: string,
  prepare: (call: Client) => Promise<() => Promise<unknown>>,
  dataDir: () => string | Promise<string> = newFolder,
): Row => ({
  work,
  target: `Meanwhile no request waits ${longestWait} ms`,
  measure: async () =>
    serving(await dataDir(), async (call) => {
      const { time, slowest } = await timeMeanwhile(call, await prepare(call))
      return { text: `${showTime(time)}; slowest request ${showTime(slowest)}`, holds: slowest < longestWait }
    }),
})
