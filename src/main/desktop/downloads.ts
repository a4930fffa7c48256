import { join } from 'node:path'
import { app, dialog } from 'electron'
import { t } from './words.ts'

/** Each download asks where to go, and says so if it did not arrive. */
export function watchDownloads(): void {
  app.on('session-created', (session) => {
    session.on('will-download', (_, item) => {
      const name = item.getFilename()
      item.setSaveDialogOptions({
        title: t('desktop.save'),
        defaultPath: join(app.getPath('downloads'), name),
      })
      item.once('done', (_, state) => {
        if (state !== 'interrupted') return
        void dialog.showMessageBox({
          type: 'error',
          message: t('desktop.notSaved', { name }),
          detail: t('desktop.whyNotSaved'),
        })
      })
    })
  })
}
