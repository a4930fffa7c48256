// No thread is ever terminated: in the middle of native work, such as zlib's, that aborts the whole process.
// The libraries' worker pools all cancel and retire threads that way, which is why this is not one of them.
import { on } from 'node:events'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import pLimit from 'p-limit'
import { InputError } from '../../shared/input-error.ts'
import { message } from '../../shared/messages/message.ts'
import { builtPath } from '../resources.ts'
import type { JobInput, JobName, JobOutput, OnProgress } from './catalogue.ts'
import type { JobMessage, JobOrder, JobOutcome } from './worker.ts'

export interface JobOptions {
  onProgress?: OnProgress
  /** The caller is answered at once. The job stops itself when it next reports progress. */
  signal?: AbortSignal
}

/** No fault of ours, so it is answered like bad input and not logged. */
export class JobCancelled extends InputError {
  constructor() {
    super(message('common.cancelled'))
  }
}

const entry = import.meta.filename.endsWith('.ts')
  ? join(import.meta.dirname, 'worker.ts')
  : builtPath('main', 'jobs.js')

/** Each running job has a thread to itself, so a long one does not hold up a short one. */
const inTurn = pLimit(4)
/** An idle thread saves the next job its start, but holds on to memory. */
const idleMilliseconds = 60_000

let idle: { worker: Worker; timer: NodeJS.Timeout } | undefined
/** Each thread that has not ended, with the way to cancel its job. */
const threads = new Map<Worker, (() => void) | undefined>()

function startWorker(): Worker {
  const worker = new Worker(entry, { execArgv: [] })
  // While it has a job, its failure is that job's.
  worker.on('error', (error) => threads.get(worker) || console.error(error))
  return worker.once('exit', () => {
    threads.delete(worker)
    if (idle?.worker === worker) takeIdle()
  })
}

function takeIdle(): Worker | undefined {
  const worker = idle?.worker
  clearTimeout(idle?.timer)
  idle = undefined
  worker?.ref()
  return worker
}

const dismiss = (worker: Worker | undefined): void => worker?.postMessage(null)

function keepIdle(worker: Worker): void {
  worker.unref()
  idle = { worker, timer: setTimeout(() => dismiss(takeIdle()), idleMilliseconds).unref() }
}

async function outcomeOf(order: JobOrder, onProgress: OnProgress, cancel: () => void): Promise<JobOutcome> {
  const worker = takeIdle() ?? startWorker()
  let isReusable = false
  threads.set(worker, cancel)
  try {
    worker.postMessage(order)
    for await (const [said] of on(worker, 'message', { close: ['exit'] }) as AsyncIterable<[JobMessage]>) {
      if (said.kind === 'progress') onProgress(said.share)
      else {
        // A job that broke off may have left work running, so its thread gets no other.
        isReusable = said.kind !== 'failed' && !Atomics.load(order.cancelled, 0)
        return said
      }
    }
    throw new Error(`The job ${order.name} stopped without an answer`)
  } finally {
    if (threads.has(worker)) threads.set(worker, undefined)
    if (isReusable && !idle) keepIdle(worker)
    else dismiss(worker)
  }
}

/** Does a job of the catalogue in another thread. */
export function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  { onProgress, signal }: JobOptions = {},
): Promise<JobOutput<Name>> {
  const { promise, resolve, reject } = Promise.withResolvers<JobOutput<Name>>()
  const cancelled = new Int32Array(new SharedArrayBuffer(4))
  const isWanted = (): boolean => !Atomics.load(cancelled, 0)
  function cancel(): void {
    Atomics.store(cancelled, 0, 1)
    reject(new JobCancelled())
  }
  if (signal?.aborted) cancel()
  signal?.addEventListener('abort', cancel)

  inTurn(async () => {
    if (!isWanted()) return
    const tell: OnProgress = (share) => isWanted() && onProgress?.(share)
    const outcome = await outcomeOf({ name, input, cancelled }, tell, cancel)
    if (outcome.kind === 'done') resolve(outcome.output as JobOutput<Name>)
    else if (outcome.kind === 'refused') reject(new InputError(outcome.problem))
    else reject(Object.assign(outcome.error, { code: outcome.code }))
  })
    .catch(reject)
    .finally(() => signal?.removeEventListener('abort', cancel))
  return promise
}

/** Cancels every job, and resolves once no thread is left. Exiting sooner would terminate them. */
export async function stopJobs(): Promise<void> {
  inTurn.clearQueue()
  dismiss(takeIdle())
  for (const cancel of threads.values()) cancel?.()
  await Promise.all([...threads.keys()].map((worker) => new Promise((ended) => worker.once('exit', ended))))
}
