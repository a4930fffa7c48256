import { join } from 'node:path'
import { app, Menu, shell, type MenuItemConstructorOptions } from 'electron'
import { builtPath } from '../resources.ts'
import { t } from './words.ts'

const separator = { type: 'separator' } as const

const licences = () =>
  app.isPackaged ? join(process.resourcesPath, 'licences.txt') : builtPath('licences.txt')

export function setMenu(dataDir: string): void {
  const onMac = (...items: MenuItemConstructorOptions[]) => (process.platform === 'darwin' ? items : [])
  const elsewhere = (...items: MenuItemConstructorOptions[]) => (process.platform === 'darwin' ? [] : items)

  const template: MenuItemConstructorOptions[] = [
    ...onMac({ role: 'appMenu' }),
    {
      label: t('desktop.fileMenu'),
      submenu: [
        { label: t('desktop.showDataFolder'), click: () => void shell.openPath(dataDir) },
        separator,
        ...onMac({ role: 'close', label: t('desktop.closeWindow') }),
        ...elsewhere({ role: 'quit', label: t('desktop.quit') }),
      ],
    },
    // The page has its own undo and paste, and elsewhere text fields need no menu. On macOS they do,
    // and there the page is offered each key first.
    ...onMac({ role: 'editMenu', label: t('desktop.editMenu') }),
    {
      label: t('desktop.viewMenu'),
      submenu: [
        { role: 'zoomIn', label: t('desktop.zoomIn') },
        { role: 'zoomIn', accelerator: 'CommandOrControl+=', visible: false },
        { role: 'zoomOut', label: t('desktop.zoomOut') },
        { role: 'resetZoom', label: t('desktop.actualSize') },
        separator,
        { role: 'togglefullscreen', label: t('desktop.fullScreen') },
        { role: 'reload', label: t('desktop.reload') },
        ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
      ],
    },
    ...onMac({ role: 'windowMenu', label: t('desktop.windowMenu') }),
    {
      label: t('desktop.helpMenu'),
      role: 'help',
      submenu: [
        { label: t('desktop.licences'), click: () => void shell.openPath(licences()) },
        ...elsewhere({ role: 'about', label: t('desktop.about') }),
      ],
    },
  ]
  app.setAboutPanelOptions({ applicationName: 'Strikeout', applicationVersion: app.getVersion() })
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
