import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { clientOf, type Client } from '../tests/support/client.ts'
import { startServe } from '../tests/support/serve.ts'

export interface Figure {
  text: string
  /** Whether the target is met. */
  holds: boolean
}

export interface Row {
  work: string
  target: string
  measure(): Promise<Figure>
}

const scratch = mkdtempSync(join(tmpdir(), 'strikeout-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }))
export const newFolder = (): string => mkdtempSync(join(scratch, 'data-'))

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!

export const showTime = (milliseconds: number): string =>
  milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(2)} s`

/** In milliseconds. */
export async function timeOf(work: () => unknown): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}

export async function repeat<Result>(
  count: number,
  work: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const results = []
  for (let index = 0; index < count; index++) results.push(await work(index))
  return results
}

/** A row whose median time must stay under a limit. */
export const timedRow = (work: string, limit: number, times: () => Promise<number[]>): Row => ({
  work,
  target: `Under ${limit < 1000 ? `${limit} ms` : `${limit / 1000} s`}`,
  async measure() {
    const all = await times()
    return {
      text: `${showTime(median(all))} (slowest ${showTime(Math.max(...all))})`,
      holds: median(all) < limit,
    }
  },
})

export async function serving<Result>(
  dataDir: string,
  work: (call: Client, dataDir: string) => Promise<Result>,
): Promise<Result> {
  const server = await startServe(dataDir)
  try {
    return await work(clientOf(server.address), dataDir)
  } finally {
    await server.stop()
  }
}
