import { InputError } from '../../../shared/input-error.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import { english } from '../../../shared/messages/words.ts'
import type { Watch } from '../reader.ts'
import type { Job, Report, Result } from './messages.ts'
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

/** The process ended in the middle of a job that may not be to blame. */
export class Interrupted extends Error {}

/** Milliseconds for one sheet or page. Far beyond any real one: it only keeps a hang from blocking the rest. */
const longestJob = 90_000

/** WebAssembly never gives memory back, so a child that an outsized photo has swollen is replaced. */
const largestIdleMemory = 650 * 2 ** 20

interface Running extends PromiseWithResolvers<Result>, Pick<Watch, 'onProgress'> {
  job: Job
  deadline: NodeJS.Timeout
}

/** One reader process, from its start to its end. */
export class Child {
  /** False once it has ended, or is to end after the jobs in hand. */
  takesJobs = true
  #isAlive = true
  readonly #process: WorkerProcess
  readonly #exit = Promise.withResolvers<void>()
  readonly #running = new Map<number, Running>()
  #lastId = 0

  constructor(spawn: SpawnWorker) {
    this.#process = spawn(workerEntry, {
      onMessage: (report) => this.#hear(report),
      onExit: () => {
        this.#exit.resolve()
        void this.stop(new ReaderCrash(message('paper.readerStopped')))
      },
    })
  }

  async run(job: Job, { signal, onProgress }: Watch): Promise<Result> {
    // The models never yield to a message, so the one way to stop them is to end their process.
    const cancel = () => void this.stop()
    const giveUp = () => void this.stop(new ReaderCrash(message('paper.readerTooSlow')))
    const id = ++this.#lastId
    const running = {
      ...Promise.withResolvers<Result>(),
      onProgress,
      job,
      deadline: setTimeout(giveUp, longestJob),
    }
    this.#running.set(id, running)
    signal?.addEventListener('abort', cancel)
    try {
      this.#process.send({ id, job })
      return await running.promise
    } finally {
      clearTimeout(running.deadline)
      signal?.removeEventListener('abort', cancel)
      this.#running.delete(id)
    }
  }

  /** Resolves when the process has gone. A `crash` is blamed only on a job that was alone. */
  stop(crash?: ReaderCrash): Promise<void> {
    for (const { reject } of this.#running.values())
      reject(crash && this.#running.size === 1 ? crash : new Interrupted())
    this.#running.clear()
    this.takesJobs = false
    if (this.#isAlive) {
      this.#isAlive = false
      this.#process.kill()
    }
    return this.#exit.promise
  }

  #hear(report: Report): void {
    const running = this.#running.get(report.id)
    if (!running) return
    if (report.kind === 'progress') {
      // A PDF reports each page. A read that only crawls must still run out of time.
      if (running.job.kind !== 'read') running.deadline.refresh()
      running.onProgress?.(report.share)
      return
    }
    this.#running.delete(report.id)
    if (report.kind === 'done') running.resolve(report.result)
    else if (report.kind === 'bad-input') running.reject(new InputError(report.problem))
    else running.reject(new Error(`The reader failed: ${report.message}`, { cause: report.stack }))
    if (report.memory > largestIdleMemory) this.takesJobs = false
    // After a fault, a library's state is not to be trusted.
    if (report.kind === 'fault' || (!this.takesJobs && this.#running.size === 0)) void this.stop()
  }
}
