import { InputError } from '../../../shared/input-error.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import { english } from '../../../shared/messages/words.ts'
import type { Watch } from '../reader.ts'
import type { Job, Report, Results } from './messages.ts'
import { workerEntry, type SpawnWorker, type WorkerProcess } from './spawn.ts'

/** The reader's process ended or hung in the middle of a job. Its `problem` is fit to show. */
export class ReaderCrash extends Error {
  override name = 'ReaderCrash'
  readonly problem: Message

  constructor(problem: Message, options?: ErrorOptions) {
    super(english.say(problem), options)
    this.problem = problem
  }
}

/** Milliseconds for one sheet or page. Far beyond any real one: it only keeps a hang from blocking the rest. */
const longestJob = 90_000

/** WebAssembly never gives memory back, so a child that an outsized photo has swollen is replaced. */
const largestIdleMemory = 650 * 2 ** 20

/** One reader process, from its start to its end. */
export class Child {
  alive = true
  /** Its resident size in bytes, after its last job. */
  memory = 0
  readonly #process: WorkerProcess
  readonly #exit = Promise.withResolvers<void>()
  #running?: PromiseWithResolvers<Results[Job['kind']]> & Watch & { job: Job; deadline: NodeJS.Timeout }

  constructor(spawn: SpawnWorker) {
    this.#process = spawn(workerEntry, {
      onMessage: (report) => this.#hear(report),
      onExit: () => {
        this.#exit.resolve()
        void this.stop(new ReaderCrash(message('paper.readerStopped')))
      },
    })
  }

  async run(job: Job, { signal, onProgress }: Watch): Promise<Results[Job['kind']]> {
    // The models never yield to a message, so the one way to stop them is to end their process.
    const cancel = () => void this.stop(signal?.reason)
    const giveUp = () => void this.stop(new ReaderCrash(message('paper.readerTooSlow')))
    const deadline = setTimeout(giveUp, longestJob)
    this.#running = { ...Promise.withResolvers(), onProgress, job, deadline }
    signal?.addEventListener('abort', cancel)
    try {
      this.#process.send(job)
      return await this.#running.promise
    } finally {
      clearTimeout(deadline)
      signal?.removeEventListener('abort', cancel)
      this.#running = undefined
    }
  }

  /** Rejects the running job with `reason`, and resolves when the process has gone. */
  stop(reason?: unknown): Promise<void> {
    this.#running?.reject(reason)
    if (this.alive) {
      this.alive = false
      this.#process.kill()
    }
    return this.#exit.promise
  }

  #hear(report: Report): void {
    const running = this.#running
    if (!running || !this.alive) return
    if (report.kind === 'progress') {
      // A PDF reports each page. A read that only crawls must still run out of time.
      if (running.job.kind !== 'read') running.deadline.refresh()
      running.onProgress?.(report.share)
      return
    }
    this.memory = report.memory
    if (report.kind === 'done') running.resolve(report.result)
    else if (report.kind === 'bad-input') running.reject(new InputError(report.problem))
    else running.reject(new Error(`The reader failed: ${report.message}`, { cause: report.stack }))
    // After a fault, a library's state is not to be trusted.
    if (report.kind === 'fault' || report.memory > largestIdleMemory) void this.stop()
  }
}
