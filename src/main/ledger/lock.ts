import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { InputError } from '../../shared/input-error.ts'
import { message } from '../../shared/messages/message.ts'
import { faultOf } from './faults.ts'

export class FolderInUse extends InputError {}

/** Holds the data folder until released. SQLite's file lock ends with the process, so a crash leaves none behind. */
export function lockFolder(folder: string): () => void {
  const file = join(folder, 'lock')
  const lock = new Database(file, { timeout: 0 })
  try {
    lock.pragma('journal_mode = MEMORY')
    lock.exec('BEGIN EXCLUSIVE')
    return () => lock.close()
  } catch (error) {
    lock.close()
    if (faultOf(error) === 'busy') {
      throw new FolderInUse(message('ledger.alreadyRunning', { folder }))
    }
    if (faultOf(error) !== 'damaged') throw error
    // The file is meant to be empty.
    truncateSync(file)
    return lockFolder(folder)
  }
}
