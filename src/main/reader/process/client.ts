import pLimit from 'p-limit'
import { message } from '../../../shared/messages/message.ts'
import { checkByteCount } from '../image/inspect.ts'
import type { Reader, Watch } from '../reader.ts'
import { Child, ReaderCrash } from './child.ts'
import type { Job, Results } from './messages.ts'
import { forkWorker, type SpawnWorker } from './spawn.ts'

export { ReaderCrash }
export type { SpawnWorker } from './spawn.ts'

/** A cancelled job rejects with its signal's reason; closing rejects what is left with an `AbortError`. */
export function createReader(spawn: SpawnWorker = forkWorker): Reader {
  const closing = new AbortController()
  const inTurn = pLimit(1)
  // Someone is waiting on a short job, so only one read at a time may stand in line ahead of it.
  const amongReads = pLimit(1)
  let child: Child | undefined

  function run(job: Job, watch: Watch): Promise<Results[Job['kind']]> {
    watch.signal?.throwIfAborted()
    try {
      if (!child?.alive) child = new Child(spawn)
    } catch (cause) {
      throw new ReaderCrash(message('paper.readerCannotStart'), { cause })
    }
    return child.run(job, watch)
  }

  async function ask<J extends Job>(
    job: J,
    { signal: own, onProgress }: Watch = {},
  ): Promise<Results[J['kind']]> {
    const signal = AbortSignal.any(own ? [own, closing.signal] : [closing.signal])
    signal.throwIfAborted()
    if (job.kind !== 'check-model') checkByteCount(('file' in job ? job.file : job.request.image).length)
    const takeTurn = () => inTurn(run, job, { signal, onProgress })
    const cancelled = Promise.withResolvers<never>()
    const cancel = () => cancelled.reject(signal.reason)
    signal.addEventListener('abort', cancel)
    try {
      const done = job.kind === 'read' ? amongReads(takeTurn) : takeTurn()
      return (await Promise.race([done, cancelled.promise])) as Results[J['kind']]
    } finally {
      signal.removeEventListener('abort', cancel)
    }
  }

  return {
    prepare: (file, watch) => ask({ kind: 'prepare', file }, watch),
    read: (request, watch) => ask({ kind: 'read', request }, watch),
    readSpot: (request, spot) => ask({ kind: 'spot', request, spot }),
    readTray: (file) => ask({ kind: 'tray', file }),
    checkSecondModel: (folder) => ask({ kind: 'check-model', folder }),
    async close() {
      closing.abort(new DOMException('The reader was closed.', 'AbortError'))
      await child?.stop()
    },
  }
}
