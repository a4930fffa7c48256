import { InputError } from '../../shared/input-error.ts'
import { message, sentences } from '../../shared/messages/message.ts'
import { english } from '../../shared/messages/words.ts'
import { stopJobs } from '../jobs/run.ts'
import { LostLedger, type Recovery } from '../ledger/recovery.ts'
import { createReader } from '../reader/process/client.ts'
import { openReferee, type Referee } from '../referee/open.ts'
import { dataFolder } from '../server/data-folder.ts'
import { serveOnLoopback } from '../server/loopback.ts'
import { createSite } from '../server/site.ts'

export interface ServeOptions {
  port?: number
  data?: string
  recover?: Recovery
  /** Called with the address once it answers. */
  onReady?: (address: string) => void
}

/** A folder that cannot be used throws an `InputError`, which the command line prints as one line. */
function openDataFolder(dataDir: string, recovery?: Recovery): Referee {
  try {
    return openReferee({ dataDir, reader: createReader(), recovery })
  } catch (cause) {
    if (!(cause instanceof LostLedger)) throw cause
    const advice = message(cause.backup ? 'cli.recoverFromBackupOrEmpty' : 'cli.recoverEmpty')
    throw new InputError(sentences(cause.problem, advice), { cause })
  }
}

const stopSignal = () =>
  new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve)
  })

/** Serves the app to a browser on this machine, and resolves once it has been stopped. */
export async function serve({ port, data, recover, onReady }: ServeOptions = {}): Promise<void> {
  const dataDir = dataFolder(data)
  const referee = openDataFolder(dataDir, recover)
  try {
    const server = await serveOnLoopback((guards) => createSite(referee, guards), port)
    const stopped = stopSignal()
    console.error(english.t('cli.serving', { folder: dataDir }))
    console.log(server.address)
    onReady?.(server.address)
    await stopped
    await server.close()
  } finally {
    await referee.close().finally(stopJobs)
  }
}
