import { app } from 'electron'

/** Holds the exit until the reader has stopped, the ledger is closed and the folder's lock is free. */
export function closeOnQuit(referee: { close(): Promise<void> }): void {
  let closing: Promise<void> | undefined
  app.on('will-quit', (event) => {
    event.preventDefault()
    closing ??= referee
      .close()
      .catch(console.error)
      .then(() => app.exit())
  })
}
