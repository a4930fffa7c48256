import { message } from '../../../shared/messages/message.ts'
import type { Watch } from '../reader.ts'
import { Child, ReaderCrash } from './child.ts'
import type { Job, Results } from './messages.ts'
import type { SpawnWorker } from './spawn.ts'

type Result = Results[Job['kind']]

interface Turn extends PromiseWithResolvers<Result> {
  job: Job
  watch: Watch
}

interface Lane {
  child?: Child
  isBusy?: boolean
  idle?: NodeJS.Timeout
}

/** Bytes for all the readers together, which leaves the window its share of a gigabyte. */
const sharedMemory = 720 * 2 ** 20
/** What a reader that only reads sheets comes to hold. */
const helperMemory = 280 * 2 ** 20
/** Milliseconds: longer than a round, for which a helper is started ahead. */
const longestIdle = 6 * 60_000

/** The reader's processes and the jobs that wait for them. The first takes any job; the others help with reads. */
export class Lanes {
  readonly #spawn: SpawnWorker
  readonly #lanes: Lane[]
  #waiting: Turn[] = []

  constructor(spawn: SpawnWorker, count: number) {
    this.#spawn = spawn
    this.#lanes = Array.from({ length: count }, () => ({}))
  }

  /** A job that is cancelled while it waits is dropped when its turn comes. */
  run(job: Job, watch: Watch): Promise<Result> {
    const turn = { ...Promise.withResolvers<Result>(), job, watch }
    this.#waiting.push(turn)
    queueMicrotask(() => this.#share())
    return turn.promise
  }

  async close(): Promise<void> {
    for (const { idle } of this.#lanes) clearTimeout(idle)
    await Promise.all(this.#lanes.map(({ child }) => child?.stop()))
  }

  #share(): void {
    this.#waiting = this.#waiting.filter(({ watch }) => !watch.signal?.aborted)
    for (const [index, lane] of this.#lanes.entries()) {
      if (lane.isBusy) continue
      if (index > 0 && !this.#hasRoomFor(lane)) {
        void lane.child?.stop()
        continue
      }
      // Someone is waiting on a short job, so it goes ahead.
      const short = index === 0 ? this.#waiting.find(({ job }) => job.kind !== 'read') : undefined
      const turn = short ?? this.#waiting.find(({ job }) => job.kind === 'read')
      if (turn) void this.#work(lane, turn)
    }
  }

  #hasRoomFor(helper: Lane): boolean {
    const memoryOf = ({ child }: Lane) => (child?.alive ? child.memory : 0)
    return memoryOf(this.#lanes[0]!) + Math.max(helperMemory, memoryOf(helper)) < sharedMemory
  }

  async #work(lane: Lane, turn: Turn): Promise<void> {
    this.#waiting = this.#waiting.filter((other) => other !== turn)
    clearTimeout(lane.idle)
    lane.isBusy = true
    try {
      turn.resolve(await this.#childOf(lane).run(turn.job, turn.watch))
    } catch (error) {
      turn.reject(error)
    }
    lane.isBusy = false
    if (lane !== this.#lanes[0]) lane.idle = setTimeout(() => void lane.child?.stop(), longestIdle).unref()
    queueMicrotask(() => this.#share())
  }

  #childOf(lane: Lane): Child {
    try {
      return lane.child?.alive ? lane.child : (lane.child = new Child(this.#spawn))
    } catch (cause) {
      throw new ReaderCrash(message('paper.readerCannotStart'), { cause })
    }
  }
}
