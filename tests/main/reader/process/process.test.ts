import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setImmediate } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createReader, ReaderCrash } from '../../../../src/main/reader/process/client.ts'
import { forkWorker, type WorkerProcess } from '../../../../src/main/reader/process/spawn.ts'
import type { Reader } from '../../../../src/main/reader/reader.ts'
import { InputError } from '../../../../src/shared/input-error.ts'
import { limits } from '../../../../src/shared/limits.ts'
import { drawSheet } from '../../../support/sheets.ts'
import { fixture } from '../image/pictures.ts'
import { wordsRequest } from '../requests.ts'

const photo = fixture('plain.png')
const sheet = wordsRequest((await drawSheet({ entries: ['plan', 'star', 'note'] })).jpeg)

let reader: Reader
let children: { process: WorkerProcess; exited: boolean }[]

const spawnAndNote = (entry, { onMessage, onExit }) => {
  const noteExit = () => {
    child.exited = true
    onExit()
  }
  const child = { process: forkWorker(entry, { onMessage, onExit: noteExit }), exited: false }
  children.push(child)
  return child.process
}

beforeEach(() => {
  children = []
  reader = createReader(spawnAndNote, 1)
})
afterEach(() => reader.close())

test('the process starts at the first job, serves later ones and ends on closing', async () => {
  expect(children).toHaveLength(0)
  const [first, second] = [await reader.prepare(photo), await reader.prepare(photo)]
  expect(first).toMatchObject([{ width: 96, height: 64 }])
  expect(second).toEqual(first)
  await reader.close()
  expect(children).toMatchObject([{ exited: true }])
  await expect(reader.prepare(photo)).rejects.toThrow('closed')
})

test('bad input crosses as an InputError, and the process goes on', async () => {
  await expect(reader.prepare(Buffer.alloc(limits.photoBytes + 1))).rejects.toThrow(InputError)
  expect(children).toHaveLength(0)
  await expect(reader.prepare(Buffer.from('no photo'))).rejects.toThrow(InputError)
  await expect(reader.read(wordsRequest(photo.subarray(0, 100)))).rejects.toThrow(InputError)
  expect(await reader.prepare(photo)).toHaveLength(1)
  expect(children).toHaveLength(1)
})

test('a crash rejects only the running job, and a new process gives the same bytes', async () => {
  const before = await reader.prepare(photo)
  const running = reader.read(sheet)
  await setImmediate()
  const waiting = reader.prepare(photo)
  children[0]!.process.kill()
  await expect(running).rejects.toThrow(ReaderCrash)
  expect(await waiting).toEqual(before)
})

test('a process that cannot start is a crash', async () => {
  reader = createReader(() => {
    throw new Error('spawn ENOMEM')
  })
  await expect(reader.prepare(photo)).rejects.toThrow(ReaderCrash)
})

test('short jobs go ahead of waiting reads, and progress rises to 1', async () => {
  const order: string[] = []
  const shares: number[] = []
  await Promise.all([
    reader.read(sheet, { onProgress: (share) => shares.push(share) }).then(() => order.push('first read')),
    reader.read(sheet).then(() => order.push('second read')),
    setImmediate()
      .then(() => reader.prepare(photo))
      .then(() => order.push('prepare')),
    setImmediate()
      .then(() => reader.readSpot(sheet, { kind: 'point', x: 200, y: 300 }))
      .then(() => order.push('spot')),
  ])
  expect(order).toEqual(['first read', 'prepare', 'spot', 'second read'])
  expect(shares.length).toBeGreaterThan(2)
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect(shares.at(-1)).toBe(1)
})

test('two sheets are read side by side in one process, each as it would be alone', async () => {
  reader = createReader(spawnAndNote)
  const other = wordsRequest((await drawSheet({ entries: ['pale', 'rate'] })).jpeg)
  const started = new Set()
  const both = await Promise.all(
    [sheet, other].map(async (request) => {
      const reading = await reader.read(request, { onProgress: () => started.add(request) })
      expect(started.size).toBe(2)
      return reading
    }),
  )
  expect(both.map(({ entries }) => entries.length)).toEqual([3, 2])
  expect(both).toEqual([await reader.read(sheet), await reader.read(other)])
  expect(children).toHaveLength(1)
})

/** Processes that do nothing until a test has them answer a job, or end. */
function idleProcesses() {
  const processes = []
  reader = createReader((_, { onMessage, onExit }) => {
    const orders = []
    const answer = (at, more = {}) =>
      onMessage({ id: orders[at].id, kind: 'done', result: at, memory: 0, ...more })
    const child = { orders, answer, send: (order) => orders.push(order), kill: vi.fn(onExit) }
    processes.push(child)
    return child
  })
  return async (at) => (await setImmediate(), processes[at])
}

test('after a crash in a shared process each job runs alone, and only the one that crashes again fails', async () => {
  const processAt = idleProcesses()
  const reads = Promise.allSettled([reader.read(sheet), reader.read(sheet)])
  for (const [at, jobs] of [2, 1].entries()) {
    const { orders, kill } = await processAt(at)
    expect(orders).toHaveLength(jobs)
    kill()
  }
  ;(await processAt(2)).answer(0)
  expect(await reads).toMatchObject([{ reason: expect.any(ReaderCrash) }, { value: 0 }])
})

test.each(['cancelled', 'faulty'])('a %s read does not take its neighbour with it', async (how) => {
  const processAt = idleProcesses()
  const control = new AbortController()
  const reads = Promise.allSettled([reader.read(sheet, { signal: control.signal }), reader.read(sheet)])
  const first = await processAt(0)
  if (how === 'cancelled') control.abort()
  else first.answer(0, { kind: 'fault', message: 'Out of memory' })
  const second = await processAt(1)
  second.answer(0)
  expect(await reads).toMatchObject([{ status: 'rejected' }, { value: 0 }])
  expect(second.orders).toHaveLength(1)
})

test('a swollen process finishes the jobs in hand, and is then replaced', async () => {
  const processAt = idleProcesses()
  const reads = Promise.all([reader.read(sheet), reader.read(sheet), reader.read(sheet)])
  const first = await processAt(0)
  first.answer(0, { memory: 700 * 2 ** 20 })
  expect(await processAt(1)).toBeUndefined()
  expect(first.kill).not.toHaveBeenCalled()
  first.answer(1)
  ;(await processAt(1)).answer(0)
  expect(await reads).toEqual([0, 1, 0])
  expect(first.kill).toHaveBeenCalled()
})

test('two photos are never taken in at once', async () => {
  const processAt = idleProcesses()
  void Promise.allSettled([reader.prepare(photo), reader.prepare(photo), reader.read(sheet)])
  expect((await processAt(0)).orders.map(({ job }) => job.kind)).toEqual(['prepare', 'read'])
})

test('cancelling ends the running read and drops a waiting one, while others go on', async () => {
  const control = new AbortController()
  const { signal } = control
  const results = await Promise.allSettled([
    reader.read(sheet, { signal, onProgress: () => control.abort() }),
    reader.read(sheet, { signal }),
    setImmediate().then(() => reader.prepare(photo)),
  ])
  const cancelled = { reason: { name: 'AbortError' } }
  expect(results).toMatchObject([cancelled, cancelled, { status: 'fulfilled' }])
  await expect.poll(() => children.map(({ exited }) => exited)).toEqual([true, false])
  await expect(reader.read(sheet, { signal })).rejects.toMatchObject({ name: 'AbortError' })
})

test('closing rejects what is running and what waits', async () => {
  const results = Promise.allSettled([reader.read(sheet), reader.read(sheet)])
  await reader.close()
  expect((await results).map(({ status }) => status)).toEqual(['rejected', 'rejected'])
})

test('a read that crawls runs out of time, although it reports progress', async () => {
  vi.useFakeTimers()
  const kill = vi.fn()
  reader = createReader((_, { onMessage, onExit }) => ({
    send: ({ id }) => void setInterval(() => onMessage({ id, kind: 'progress', share: 0.5 }), 1000),
    kill: kill.mockImplementation(onExit),
  }))
  const refused = expect(reader.read(sheet)).rejects.toThrow('took too long')
  await vi.advanceTimersByTimeAsync(100_000)
  vi.useRealTimers()
  await refused
  expect(kill).toHaveBeenCalledOnce()
})

test('a process that is stuck in a job ends when its parent is killed', async () => {
  // The child shares the parent's error pipe, which closes only when both have gone.
  const script = `
    import { createReader } from './src/main/reader/process/client.ts'
    await createReader().prepare(Buffer.from('x'), { onProgress: () => process.kill(process.pid, 'SIGKILL') })`
  const preload = pathToFileURL(join(import.meta.dirname, 'stuck.ts'))
  const parent = spawn(process.execPath, ['--input-type=module', '-e', script], {
    cwd: join(import.meta.dirname, '../../../..'),
    env: { ...process.env, NODE_OPTIONS: `--import=${preload}` },
  })
  const [told, ending] = await Promise.all([text(parent.stderr), once(parent, 'close')])
  // Windows has no signals, and ends a killed process with 1.
  expect([told, ending]).toEqual(['', process.platform === 'win32' ? [1, null] : [null, 'SIGKILL']])
})
