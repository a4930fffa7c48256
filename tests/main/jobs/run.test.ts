import { Worker } from 'node:worker_threads'
import { expect, test, vi } from 'vitest'
import { JobCancelled, runJob, stopJobs } from '../../../src/main/jobs/run.ts'
import { InputError } from '../../../src/shared/input-error.ts'

const listOf = (text: string) => ({ files: [{ name: 'list.txt', bytes: Buffer.from(text) }] })
const long = listOf('spare\npears\n'.repeat(4_000_000))

test('a job answers from another thread, and bad input stays bad input', async () => {
  expect(await runJob('previewWordList', listOf('spare\npears'))).toMatchObject({ count: 2 })
  const refusal = await runJob('previewWordList', listOf('')).catch((error) => error)
  expect(refusal).toBeInstanceOf(InputError)
  expect(refusal.message).toMatch(/^list.txt: There are no words/)
})

test('a fault fails its own job only', async () => {
  await expect(runJob('previewWordList', null as never)).rejects.toThrow(TypeError)
  expect(await runJob('previewWordList', listOf('spare'))).toMatchObject({ count: 1 })
})

test('a short job overtakes a long one, which can be cancelled', async () => {
  const stop = new AbortController()
  const slow = runJob('previewWordList', long, { signal: stop.signal })
  expect(await runJob('previewWordList', listOf('spare'))).toMatchObject({ count: 1 })
  stop.abort()
  await expect(slow).rejects.toThrow(JobCancelled)
  await expect(runJob('previewWordList', long, { signal: stop.signal })).rejects.toThrow(JobCancelled)
})

test('no thread is terminated, whether its job is cancelled, fails or is running at the end', async () => {
  const terminate = vi.spyOn(Worker.prototype, 'terminate')
  const posted = vi.spyOn(Worker.prototype, 'postMessage')
  const stop = new AbortController()
  const shares: number[] = []
  const onProgress = (share: number) => (shares.push(share), stop.abort())
  await expect(runJob('previewWordList', long, { signal: stop.signal, onProgress })).rejects.toThrow(
    JobCancelled,
  )
  await expect(runJob('previewWordList', null as never)).rejects.toThrow(TypeError)
  const { promise: hasBegun, resolve } = Promise.withResolvers()
  const last = runJob('previewWordList', long, { onProgress: resolve }).catch((error) => error)
  await hasBegun
  await stopJobs()

  expect(await last).toBeInstanceOf(JobCancelled)
  expect(shares).toHaveLength(1)
  expect(new Set(posted.mock.contexts.map(({ threadId }) => threadId))).toEqual(new Set([-1]))
  expect(terminate).not.toHaveBeenCalled()
})
