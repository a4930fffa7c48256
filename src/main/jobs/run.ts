import { on } from 'node:events'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import pLimit from 'p-limit'
import { InputError } from '../../shared/input-error.ts'
import { builtPath } from '../resources.ts'
import type { JobInput, JobName, JobOutput, OnProgress } from './catalogue.ts'
import type { JobMessage, JobOrder } from './worker.ts'

export interface JobOptions {
  onProgress?: OnProgress
  /** Stops the job at once, wherever it has got to. */
  signal?: AbortSignal
}

/** No fault of ours, so it is answered like bad input and not logged. */
export class JobCancelled extends InputError {
  override message = 'Cancelled.'
}

const entry = import.meta.filename.endsWith('.ts')
  ? join(import.meta.dirname, 'worker.ts')
  : builtPath('main', 'jobs.js')

/** Each running job has a thread to itself, so a long one does not hold up a short one. */
const inTurn = pLimit(4)
/** An idle thread saves the next job its start, but holds on to memory. */
const idleMilliseconds = 60_000

let idle: { worker: Worker; timer: NodeJS.Timeout } | undefined

function takeWorker(): Worker {
  const worker = idle?.worker ?? new Worker(entry, { execArgv: [] })
  clearTimeout(idle?.timer)
  idle = undefined
  worker.ref()
  return worker
}

function releaseWorker(worker: Worker): void {
  if (idle) return void worker.terminate()
  worker.unref()
  idle = { worker, timer: setTimeout(() => void takeWorker().terminate(), idleMilliseconds).unref() }
}

async function outcomeOf(worker: Worker, order: JobOrder, { onProgress, signal }: JobOptions) {
  worker.postMessage(order)
  const messages = on(worker, 'message', { signal, close: ['exit'] }) as AsyncIterable<[JobMessage]>
  for await (const [message] of messages) {
    signal?.throwIfAborted()
    if (message.kind !== 'progress') return message
    onProgress?.(message.share)
  }
  throw new Error(`The job ${order.name} stopped without an answer`)
}

/** Does a job of the catalogue in another thread. */
export function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  options: JobOptions = {},
): Promise<JobOutput<Name>> {
  return inTurn(async () => {
    if (options.signal?.aborted) throw new JobCancelled()
    const worker = takeWorker()
    const outcome = await outcomeOf(worker, { name, input }, options).catch((error: unknown) => {
      // It may yet fail before it stops, and nobody waits for it any more.
      void worker.on('error', () => {}).terminate()
      throw options.signal?.aborted ? new JobCancelled() : error
    })
    releaseWorker(worker)
    if (outcome.kind === 'refused') throw new InputError(outcome.message)
    return outcome.output as JobOutput<Name>
  })
}
