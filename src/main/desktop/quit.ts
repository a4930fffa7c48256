import { app } from 'electron'
import { stopJobs } from '../jobs/run.ts'

/** Holds the exit until the reader and the jobs have stopped, the ledger is closed and the folder's lock is free. */
export function closeOnQuit(referee: { close(): Promise<void> }): void {
  let closing: Promise<void> | undefined
  app.on('will-quit', (event) => {
    event.preventDefault()
    closing ??= referee
      .close()
      .catch(console.error)
      .then(stopJobs)
      .then(() => app.exit())
  })
}
