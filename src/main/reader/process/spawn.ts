import { fork } from 'node:child_process'
import { join } from 'node:path'
import { builtPath } from '../../resources.ts'
import type { Order, Report } from './messages.ts'

export interface WorkerProcess {
  send(order: Order): void
  kill(): void
}

/** Starts the script `entry` as a child. `onExit` must be called however the child ends, even if it never starts. */
export type SpawnWorker = (
  entry: string,
  listener: { onMessage(report: Report): void; onExit(): void },
) => WorkerProcess

export const workerEntry = import.meta.filename.endsWith('.ts')
  ? join(import.meta.dirname, 'worker.ts')
  : builtPath('main', 'reader.js')

export const forkWorker: SpawnWorker = (entry, { onMessage, onExit }) => {
  // Standard output is the command line's result, so nothing that a library prints may reach it.
  const child = fork(entry, {
    serialization: 'advanced',
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  })
  child.on('message', (report) => onMessage(report as Report))
  child.on('exit', onExit)
  child.on('error', onExit)
  return { send: (order) => child.send(order), kill: () => child.kill('SIGKILL') }
}
