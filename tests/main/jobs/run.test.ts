import { expect, test } from 'vitest'
import { JobCancelled, runJob } from '../../../src/main/jobs/run.ts'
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
