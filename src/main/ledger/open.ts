import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { InputError } from '../../shared/input-error.ts'
import { lockFolder } from './lock.ts'
import { formatVersion, migrations } from './migrations.ts'
import { Photos } from './photos.ts'
import { Store } from './store.ts'

export interface Ledger {
  store: Store
  photos: Photos
  close(): void
}

function migrate(database: Database.Database): void {
  const version = database.pragma('user_version', { simple: true }) as number
  if (version > formatVersion) {
    throw new InputError(
      'This ledger was written by a newer Strikeout. Update Strikeout to open it; nothing was changed.',
    )
  }
  database.pragma('journal_mode = WAL')
  database.pragma('synchronous = FULL')
  if (version === formatVersion) return
  database.transaction(() => {
    for (const step of migrations.slice(version)) database.exec(step)
    database.pragma(`user_version = ${formatVersion}`)
  })()
}

export function openLedger(folder: string): Ledger {
  const photos = new Photos(join(folder, 'photos'))
  mkdirSync(photos.folder, { recursive: true })
  const unlock = lockFolder(folder)
  let database: Database.Database | undefined
  const close = (): void => {
    database?.close()
    unlock()
  }
  try {
    database = new Database(join(folder, 'ledger.sqlite'))
    migrate(database)
    return { store: new Store(database), photos, close }
  } catch (error) {
    close()
    throw error
  }
}
