import { app, Menu } from 'electron'
import { t } from './words.ts'

/** Electron has no right-click menu of its own, and people expect one in a text field. */
export function offerContextMenus(): void {
  app.on('web-contents-created', (_, contents) => {
    contents.on('context-menu', (_, { isEditable, selectionText, editFlags }) => {
      if (!isEditable && !selectionText) return
      Menu.buildFromTemplate([
        { role: 'cut', label: t('desktop.cut'), enabled: editFlags.canCut },
        { role: 'copy', label: t('desktop.copy'), enabled: editFlags.canCopy },
        { role: 'paste', label: t('desktop.paste'), enabled: editFlags.canPaste },
      ]).popup()
    })
  })
}
