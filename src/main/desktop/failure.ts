import { app, dialog } from 'electron'
import { InputError } from '../../shared/input-error.ts'
import { say, t } from './words.ts'

/** Says why the app cannot open, to the person and to the terminal, and exits as the command line would. */
export async function failToStart(error: unknown): Promise<void> {
  const isInput = error instanceof InputError
  console.error(isInput ? error.message : error)
  await app.whenReady()
  await dialog.showMessageBox({
    type: 'error',
    title: 'Strikeout',
    message: t('desktop.cannotOpen'),
    detail: isInput ? say(error.problem) : String(error),
    buttons: [t('desktop.quit')],
  })
  app.exit(isInput ? 2 : 1)
}
