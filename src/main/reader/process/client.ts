import { checkByteCount } from '../image/inspect.ts'
import type { Reader, Watch } from '../reader.ts'
import { Child, ReaderCrash } from './child.ts'
import type { Job, Results } from './messages.ts'
import { forkWorker, type SpawnWorker } from './spawn.ts'

export { ReaderCrash }
export type { SpawnWorker } from './spawn.ts'

interface Waiting extends PromiseWithResolvers<unknown> {
  job: Job
  watch: Watch
}

/** A cancelled read rejects with its signal's reason; closing rejects what is left with an `AbortError`. */
export function createReader(spawn: SpawnWorker = forkWorker): Reader {
  const queue = new Set<Waiting>()
  let child: Child | undefined
  let busy = false
  let closed: Error | undefined

  /** Someone is waiting on a short job, while reads run in the background. */
  function takeNext(): Waiting | undefined {
    const waiting = [...queue]
    const next = waiting.find(({ job }) => job.kind !== 'read') ?? waiting[0]
    if (next) queue.delete(next)
    return next
  }

  async function run({ job, watch }: Waiting): Promise<unknown> {
    try {
      if (!child?.alive) child = new Child(spawn)
    } catch (cause) {
      throw new ReaderCrash('The reader could not start. Close other programs and try again.', { cause })
    }
    return child.run(job, watch)
  }

  async function work(): Promise<void> {
    busy = true
    for (let next = takeNext(); next; next = takeNext()) await run(next).then(next.resolve, next.reject)
    busy = false
  }

  async function ask<J extends Job>(job: J, watch: Watch = {}): Promise<Results[J['kind']]> {
    const { signal } = watch
    if (closed) throw closed
    signal?.throwIfAborted()
    checkByteCount(('file' in job ? job.file : job.request.image).length)

    const waiting: Waiting = { job, watch, ...Promise.withResolvers() }
    const leaveQueue = () => queue.delete(waiting) && waiting.reject(signal?.reason)
    signal?.addEventListener('abort', leaveQueue)
    queue.add(waiting)
    if (!busy) void work()
    try {
      return (await waiting.promise) as Results[J['kind']]
    } finally {
      signal?.removeEventListener('abort', leaveQueue)
    }
  }

  return {
    prepare: (file, watch) => ask({ kind: 'prepare', file }, watch),
    read: (request, watch) => ask({ kind: 'read', request }, watch),
    readSpot: (request, spot) => ask({ kind: 'spot', request, spot }),
    readTray: (file) => ask({ kind: 'tray', file }),
    async close() {
      closed ??= new DOMException('The reader was closed.', 'AbortError')
      for (const waiting of queue) waiting.reject(closed)
      queue.clear()
      await child?.stop(closed)
    },
  }
}
