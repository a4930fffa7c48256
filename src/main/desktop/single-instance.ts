import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { t } from './words.ts'

function canWriteIn(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'README.txt'), `${t('desktop.profileReadme')}\n`)
    return true
  } catch {
    return false
  }
}

/** One window a data folder: a second launch brings the first forward. False in that second launch. */
export function claimFolder(dataDir: string, onSecondLaunch: () => void): boolean {
  const profile = join(dataDir, 'window')
  // Chromium's lock would fail here just as if it were taken. Opening the ledger names the real cause.
  if (!canWriteIn(profile)) return true

  app.setPath('userData', profile)
  app.on('second-instance', onSecondLaunch)
  if (app.requestSingleInstanceLock()) return true
  console.error(t('desktop.alreadyOpen'))
  return false
}
