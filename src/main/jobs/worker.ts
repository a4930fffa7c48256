import { isNativeError } from 'node:util/types'
import { parentPort } from 'node:worker_threads'
import { InputError } from '../../shared/input-error.ts'
import type { Message } from '../../shared/messages/message.ts'
import { catalogue, type JobName, type OnProgress } from './catalogue.ts'

export interface JobOrder {
  name: JobName
  input: unknown
  /** Shared memory, since a busy thread hears no message. It turns 1 when the job is cancelled. */
  cancelled: Int32Array
}

export type JobOutcome =
  | { kind: 'done'; output: unknown }
  /** An InputError, which would lose its class on the way. */
  | { kind: 'refused'; problem: Message }
  | { kind: 'failed'; error: Error; code?: string }

export type JobMessage = JobOutcome | { kind: 'progress'; share: number }

const progressStep = 0.01

const port = parentPort!
const send = (message: JobMessage): void => port.postMessage(message)

async function work({ name, input, cancelled }: JobOrder): Promise<void> {
  let told = 0
  const onProgress: OnProgress = (share) => {
    if (Atomics.load(cancelled, 0)) throw new Error(`The job ${name} was cancelled`)
    if (share >= told + progressStep) send({ kind: 'progress', share: (told = Math.min(share, 1)) })
  }
  try {
    const job: (input: never, onProgress: OnProgress) => unknown = await catalogue[name]()
    send({ kind: 'done', output: await job(input as never, onProgress) })
  } catch (error) {
    if (error instanceof InputError) return send({ kind: 'refused', problem: error.problem })
    // Thrown, it would end the thread as abruptly as terminating it. SQLite's errors cannot be copied as they are.
    const { message, stack, code } = Object(error) as NodeJS.ErrnoException
    const copy = isNativeError(error) ? error : Object.assign(new Error(message), { stack })
    send({ kind: 'failed', error: copy, code })
  }
}

// Null dismisses the thread, which then ends by itself once its native work has run out.
port.on('message', (order: JobOrder | null) => (order ? void work(order) : port.close()))
