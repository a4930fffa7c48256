import { app } from 'electron'
import { setSystemLocale } from '../locale.ts'
import { dataFolder } from '../server/data-folder.ts'
import { createSite } from '../server/site.ts'
import { dataArgument } from './arguments.ts'
import { offerContextMenus } from './context-menu.ts'
import { watchDownloads } from './downloads.ts'
import { failToStart } from './failure.ts'
import { setMenu } from './menu.ts'
import { confineNavigation } from './navigation.ts'
import { stayOffline } from './offline.ts'
import { openDataFolder } from './open-data-folder.ts'
import { limitPermissions } from './permissions.ts'
import { mountSite, registerScheme } from './protocol.ts'
import { closeOnQuit } from './quit.ts'
import { claimFolder } from './single-instance.ts'
import { openMainWindow, showMainWindow } from './windows.ts'
import { useWords } from './words.ts'

async function start(dataDir: string): Promise<void> {
  registerScheme()
  stayOffline()
  limitPermissions()
  confineNavigation()
  watchDownloads()
  offerContextMenus()
  setMenu(dataDir)

  await app.whenReady()
  setSystemLocale(app.getSystemLocale())
  const referee = await openDataFolder(dataDir)
  if (!referee) return app.exit(2)
  closeOnQuit(referee)
  referee.events.on('words', () => {
    useWords(referee.words)
    setMenu(dataDir)
  })
  mountSite(createSite(referee))
  openMainWindow()
}

const dataDir = dataFolder(dataArgument())
// Not awaited: Electron becomes ready only after this module has finished loading.
if (claimFolder(dataDir, showMainWindow)) start(dataDir).catch(failToStart)
else app.exit()
