import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { InputError } from '../../../shared/input-error.ts'
import type { Message } from '../../../shared/messages/message.ts'
import { builtPath } from '../../resources.ts'
import type { NetworkAnswer, NetworkJob, NetworkResults, Tensors } from './network-jobs.ts'

// The native library reads this as it loads. The app makes no request.
process.env.ORT_DISABLE_TELEMETRY = '1'

const threadEntry = import.meta.filename.endsWith('.ts')
  ? join(import.meta.dirname, 'network-thread.ts')
  : builtPath('main', 'networks.js')

/** A run blocks its thread, so networks have threads of their own, and the image work goes on meanwhile. */
class NetworkThread {
  readonly #worker = new Worker(threadEntry, { execArgv: [] })
  readonly #waiting: ((answer: NetworkAnswer) => void)[] = []

  constructor() {
    this.#worker.on('message', (answer: NetworkAnswer) => {
      this.#waiting.shift()!(answer)
      if (this.#waiting.length === 0) this.#worker.unref()
    })
  }

  async ask<Job extends NetworkJob>(job: Job): Promise<NetworkResults[Job['kind']]> {
    this.#worker.ref()
    this.#worker.postMessage(job)
    const answer = await new Promise<NetworkAnswer>((resolve) => this.#waiting.push(resolve))
    if ('problem' in answer) throw new InputError(answer.problem)
    if ('fault' in answer) throw new Error(answer.fault)
    return answer.result as NetworkResults[Job['kind']]
  }
}

/** The second model is slow, and would hold up our own. */
const threads: { own?: NetworkThread; second?: NetworkThread } = {}

/** The networks are small, so more cores would only wait for each other. */
const mostCores = 4
const halfOfCores = Math.ceil(availableParallelism() / 2)

/** All else waits for a look at a whole picture, while crops are read beside other work. */
const uses = {
  pictures: { thread: 'own', cores: availableParallelism() },
  crops: { thread: 'own', cores: halfOfCores },
  secondOpinions: { thread: 'second', cores: halfOfCores },
} as const

export interface Session {
  run(inputs: Tensors): Promise<Tensors>
}

/** Once a session is open: set when WebAssembly has taken over from a native runtime that should have loaded. */
export let runtimeWarning: Message | undefined

/** Rejects with an `InputError` that names the file, or says why no runtime will load. */
export async function openSession(file: string, use: keyof typeof uses): Promise<Session> {
  const thread = (threads[uses[use].thread] ??= new NetworkThread())
  runtimeWarning = (await thread.ask({ kind: 'open', file, threads: Math.min(mostCores, uses[use].cores) }))
    .warning
  return { run: (inputs) => thread.ask({ kind: 'run', file, inputs }) }
}
