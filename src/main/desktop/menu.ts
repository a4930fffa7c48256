import { join } from 'node:path'
import { app, Menu, shell, type MenuItemConstructorOptions } from 'electron'
import { builtPath } from '../resources.ts'

const separator = { type: 'separator' } as const

const licences = () =>
  app.isPackaged ? join(process.resourcesPath, 'licences.txt') : builtPath('licences.txt')

export function setMenu(dataDir: string): void {
  const onMac = (...items: MenuItemConstructorOptions[]) => (process.platform === 'darwin' ? items : [])
  const elsewhere = (...items: MenuItemConstructorOptions[]) => (process.platform === 'darwin' ? [] : items)

  const template: MenuItemConstructorOptions[] = [
    ...onMac({ role: 'appMenu' }),
    {
      label: '&File',
      submenu: [
        { label: 'Show the data folder', click: () => void shell.openPath(dataDir) },
        separator,
        ...onMac({ role: 'close' }),
        ...elsewhere({ role: 'quit' }),
      ],
    },
    // The page has its own undo and paste, and elsewhere text fields need no menu. On macOS they do,
    // and there the page is offered each key first.
    ...onMac({ role: 'editMenu' }),
    {
      label: '&View',
      submenu: [
        { role: 'zoomIn' },
        { role: 'zoomIn', accelerator: 'CommandOrControl+=', visible: false },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        separator,
        { role: 'togglefullscreen' },
        { role: 'reload' },
        ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
      ],
    },
    ...onMac({ role: 'windowMenu' }),
    {
      label: '&Help',
      role: 'help',
      submenu: [
        { label: 'Licences', click: () => void shell.openPath(licences()) },
        ...elsewhere({ role: 'about' }),
      ],
    },
  ]
  app.setAboutPanelOptions({ applicationName: 'Strikeout', applicationVersion: app.getVersion() })
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
