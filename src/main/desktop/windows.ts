import { app, BrowserWindow, nativeTheme, screen, type BrowserWindowConstructorOptions } from 'electron'
import { resourcePath } from '../resources.ts'
import { home } from './protocol.ts'

const smallest = { width: 1280, height: 720 }
const usual = { width: 1440, height: 900 }
/** The page's own backgrounds, so that nothing flashes before it is drawn. */
const paper = { light: '#ece4d4', dark: '#1c1b19' }

let mainWindow: BrowserWindow | undefined

const commonOptions = (): BrowserWindowConstructorOptions => ({
  title: 'Strikeout',
  icon: resourcePath('icons', 'icon.png'),
  backgroundColor: nativeTheme.shouldUseDarkColors ? paper.dark : paper.light,
  webPreferences: {
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webviewTag: false,
    spellcheck: false,
    // The timer must ring on time behind another window.
    backgroundThrottling: false,
  },
})

export function openMainWindow(): void {
  const room = screen.getPrimaryDisplay().workAreaSize
  const window = new BrowserWindow({
    ...commonOptions(),
    width: Math.min(usual.width, room.width),
    height: Math.min(usual.height, room.height),
    minWidth: Math.min(smallest.width, room.width),
    minHeight: Math.min(smallest.height, room.height),
  })
  // The big screen is no use by itself.
  window.on('closed', () => app.quit())
  // Everything is in the ledger, so a page that has crashed only needs loading again.
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (['crashed', 'oom', 'killed'].includes(reason)) window.reload()
  })
  void window.loadURL(home)
  mainWindow = window
}

export function showMainWindow(): void {
  if (!mainWindow || mainWindow.isDestroyed()) return
  if (mainWindow.isMinimized()) mainWindow.restore()
  mainWindow.show()
}

/** The second window fills another display where there is one. */
export function bigScreenOptions(): BrowserWindowConstructorOptions {
  const ours = mainWindow && screen.getDisplayMatching(mainWindow.getBounds())
  const other = screen.getAllDisplays().find((display) => display.id !== ours?.id)
  return {
    ...commonOptions(),
    ...(other ? { ...other.bounds, fullscreen: true } : smallest),
    autoHideMenuBar: true,
  }
}
