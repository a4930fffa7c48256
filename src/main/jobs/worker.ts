import { parentPort } from 'node:worker_threads'
import { InputError } from '../../shared/input-error.ts'
import { catalogue, type JobName, type OnProgress } from './catalogue.ts'

export interface JobOrder {
  name: JobName
  input: unknown
}

export type JobMessage =
  | { kind: 'progress'; share: number }
  | { kind: 'done'; output: unknown }
  /** An InputError, which would lose its class on the way. Any other error ends the thread. */
  | { kind: 'refused'; message: string }

const progressStep = 0.01

const send = (message: JobMessage): void => parentPort!.postMessage(message)

parentPort!.on('message', async ({ name, input }: JobOrder) => {
  let told = 0
  const onProgress: OnProgress = (share) => {
    if (share >= told + progressStep) send({ kind: 'progress', share: (told = Math.min(share, 1)) })
  }
  try {
    const work: (input: never, onProgress: OnProgress) => unknown = await catalogue[name]()
    send({ kind: 'done', output: await work(input as never, onProgress) })
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    send({ kind: 'refused', message: error.message })
  }
})
