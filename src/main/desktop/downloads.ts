import { join } from 'node:path'
import { app, dialog } from 'electron'

/** Each download asks where to go, and says so if it did not arrive. */
export function watchDownloads(): void {
  app.on('session-created', (session) => {
    session.on('will-download', (_, item) => {
      const name = item.getFilename()
      item.setSaveDialogOptions({ title: 'Save', defaultPath: join(app.getPath('downloads'), name) })
      item.once('done', (_, state) => {
        if (state !== 'interrupted') return
        void dialog.showMessageBox({
          type: 'error',
          message: `${name} was not saved`,
          detail: 'The disk may be full, or the folder read-only. Try another place.',
        })
      })
    })
  })
}
