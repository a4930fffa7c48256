import { utilityProcess } from 'electron'
import type { SpawnWorker } from '../reader/process/client.ts'

/** The packaged program cannot act as plain Node, so `fork` is of no use here. */
export const spawnReader: SpawnWorker = (entry, { onMessage, onExit }) => {
  const child = utilityProcess.fork(entry, [], { serviceName: 'Strikeout reader' })
  child.on('message', onMessage)
  child.on('exit', onExit)
  // A fatal error is followed by 'exit', but would be thrown here if nobody listened.
  child.on('error', (type, location) => console.error(`The reader failed: ${type} at ${location}`))
  return {
    send: (order) => child.postMessage(order),
    // Until it has started there is nothing to kill.
    kill: () => void (child.kill() || child.once('spawn', () => child.kill())),
  }
}
