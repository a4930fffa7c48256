import { message } from '../../../shared/messages/message.ts'
import type { Watch } from '../reader.ts'
import { Child, Interrupted, ReaderCrash } from './child.ts'
import type { Job, Result } from './messages.ts'
import type { SpawnWorker } from './spawn.ts'

interface Turn extends PromiseWithResolvers<Result> {
  job: Job
  watch: Watch
  /** It lost a process that it shared. If that happens again, the fault is its own. */
  runsAlone?: boolean
}

const isRead = ({ job }: Turn): boolean => job.kind === 'read'

/** The jobs for the reader's process. They share it, so that one's picture is worked on while the networks read another's. */
export class JobQueue {
  readonly #spawn: SpawnWorker
  readonly #atOnce: number
  readonly #running = new Set<Turn>()
  #waiting: Turn[] = []
  #child?: Child

  constructor(spawn: SpawnWorker, atOnce: number) {
    this.#spawn = spawn
    this.#atOnce = atOnce
  }

  /** A job that is cancelled while it waits is dropped when its turn comes. */
  run(job: Job, watch: Watch): Promise<Result> {
    const turn = { ...Promise.withResolvers<Result>(), job, watch }
    this.#waiting.push(turn)
    queueMicrotask(() => this.#advance())
    return turn.promise
  }

  async close(): Promise<void> {
    await this.#child?.stop()
  }

  #advance(): void {
    this.#waiting = this.#waiting.filter(({ watch }) => !watch.signal?.aborted)
    for (let turn = this.#next(); turn; turn = this.#next()) void this.#work(turn)
  }

  #next(): Turn | undefined {
    const running = [...this.#running]
    // Someone is waiting on a short job, so it goes ahead. Two at once could each hold a huge photo.
    const short = running.every(isRead) ? this.#waiting.find((turn) => !isRead(turn)) : undefined
    const turn = this.#waiting.find(({ runsAlone }) => runsAlone) ?? short ?? this.#waiting.find(isRead)
    if (!turn || running.length === 0) return turn
    const mayShare = this.#child?.takesJobs && [turn, ...running].every(({ runsAlone }) => !runsAlone)
    return mayShare && running.length < this.#atOnce ? turn : undefined
  }

  async #work(turn: Turn): Promise<void> {
    this.#waiting = this.#waiting.filter((other) => other !== turn)
    this.#running.add(turn)
    try {
      turn.resolve(await this.#liveChild().run(turn.job, turn.watch))
    } catch (error) {
      if (error instanceof Interrupted) this.#waiting.push({ ...turn, runsAlone: true })
      else turn.reject(error)
    }
    this.#running.delete(turn)
    queueMicrotask(() => this.#advance())
  }

  #liveChild(): Child {
    try {
      return this.#child?.takesJobs ? this.#child : (this.#child = new Child(this.#spawn))
    } catch (cause) {
      throw new ReaderCrash(message('paper.readerCannotStart'), { cause })
    }
  }
}
