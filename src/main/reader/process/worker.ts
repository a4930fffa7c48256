import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { Worker } from 'node:worker_threads'
import { InputError } from '../../../shared/input-error.ts'
import { preparePhotos, takeIn } from '../sheets/prepare.ts'
import type { Job, Order, Outcome, Report, Result } from './messages.ts'

/** What Electron gives a utility process in place of Node's channel. */
interface ParentPort {
  postMessage(report: Report): void
  on(event: 'message', listener: (event: { data: Order }) => void): void
}
const { parentPort } = process as { parentPort?: ParentPort }

// A photo leaves tens of megabytes outside the heap, which the collector is in no hurry to free.
setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc') as () => void
// That leaves the heap so small that it would be collected in full every tenth of a second of the next job.
setFlagsFromString('--heap-growing-percent=400')

/** An orderly exit would stop the networks' threads in the middle of native work. */
const end = (): void => void process.kill(process.pid, 'SIGKILL')

function report(message: Report): void {
  if (parentPort) parentPort.postMessage(message)
  else process.send?.(message, (error: Error | null) => error && end())
}

async function perform(job: Job, onProgress: (share: number) => void): Promise<Result> {
  if (job.kind === 'prepare') return preparePhotos(job.file, onProgress)
  if (job.kind === 'take-in') return takeIn(job.file, job.language, onProgress)
  // Loaded late, so that the first photo is taken in without waiting for the models' code.
  if (job.kind === 'tray') return (await import('../dice/read-tray.ts')).readTray(job.file, job.language)
  if (job.kind === 'check-model') {
    const { loadSecondRecogniser } = await import('../recognise/second-recogniser.ts')
    return void (await loadSecondRecogniser(job.folder))
  }
  const { readPhoto, readPhotoSpot } = await import('./read.ts')
  return job.kind === 'read' ? readPhoto(job.request, onProgress) : readPhotoSpot(job.request, job.spot)
}

async function attempt({ id, job }: Order): Promise<Outcome> {
  try {
    return { kind: 'done', result: await perform(job, (share) => report({ id, kind: 'progress', share })) }
  } catch (thrown) {
    if (thrown instanceof InputError) return { kind: 'bad-input', problem: thrown.problem }
    const { message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown))
    return { kind: 'fault', message, stack }
  }
}

async function answer(order: Order): Promise<void> {
  const outcome = await attempt(order)
  collectGarbage()
  // Native memory is freed on the turn after a collection.
  setImmediate(() => report({ ...outcome, id: order.id, memory: process.memoryUsage.rss() }))
}

/** A job never yields to hear its channel close, so another thread looks for the parent. */
const watchParent = `setInterval(() => {
  try {
    process.kill(${process.ppid}, 0)
    if (process.ppid === ${process.ppid}) return
  } catch {}
  process.kill(process.pid, 'SIGKILL')
}, 500)`

if (parentPort) {
  parentPort.on('message', ({ data }) => void answer(data))
} else {
  process.on('message', (order) => void answer(order as Order))
  // The channel closes even when the parent is killed outright.
  process.on('disconnect', end)
  new Worker(watchParent, { eval: true }).unref()
}
