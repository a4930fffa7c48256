import { checkByteCount } from '../image/inspect.ts'
import type { Reader, Watch } from '../reader.ts'
import { ReaderCrash } from './child.ts'
import type { Job, Results } from './messages.ts'
import { JobQueue } from './queue.ts'
import { forkWorker, type SpawnWorker } from './spawn.ts'

export { ReaderCrash }
export type { SpawnWorker } from './spawn.ts'

/** A third would only wait for the same threads. */
const sideBySide = 2

/** A cancelled job rejects with its signal's reason; closing rejects what is left with an `AbortError`. */
export function createReader(spawn: SpawnWorker = forkWorker, readsAtOnce = sideBySide): Reader {
  const closing = new AbortController()
  const queue = new JobQueue(spawn, readsAtOnce)

  async function ask<J extends Job>(
    job: J,
    { signal: own, onProgress }: Watch = {},
  ): Promise<Results[J['kind']]> {
    const signal = AbortSignal.any(own ? [own, closing.signal] : [closing.signal])
    signal.throwIfAborted()
    if (job.kind !== 'check-model') checkByteCount(('file' in job ? job.file : job.request.image).length)
    const cancelled = Promise.withResolvers<never>()
    const cancel = () => cancelled.reject(signal.reason)
    signal.addEventListener('abort', cancel)
    try {
      const done = queue.run(job, { signal, onProgress })
      return (await Promise.race([done, cancelled.promise])) as Results[J['kind']]
    } finally {
      signal.removeEventListener('abort', cancel)
    }
  }

  return {
    readsAtOnce,
    prepare: (file, watch) => ask({ kind: 'prepare', file }, watch),
    takeIn: (file, language, watch) => ask({ kind: 'take-in', file, language }, watch),
    read: (request, watch) => ask({ kind: 'read', request }, watch),
    readSpot: (request, spot) => ask({ kind: 'spot', request, spot }),
    readTray: (file, language) => ask({ kind: 'tray', file, language }),
    checkSecondModel: (folder) => ask({ kind: 'check-model', folder }),
    async close() {
      closing.abort(new DOMException('The reader was closed.', 'AbortError'))
      await queue.close()
    },
  }
}
