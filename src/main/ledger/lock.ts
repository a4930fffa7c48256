import { join } from 'node:path'
import Database from 'better-sqlite3'
import { InputError } from '../../shared/input-error.ts'

/** Holds the data folder until released. SQLite's file lock ends with the process, so a crash leaves none behind. */
export function lockFolder(folder: string): () => void {
  const lock = new Database(join(folder, 'lock'), { timeout: 0 })
  try {
    lock.exec('BEGIN EXCLUSIVE')
  } catch (error) {
    lock.close()
    if (!(error instanceof Database.SqliteError) || error.code !== 'SQLITE_BUSY') throw error
    throw new InputError(
      `Strikeout is already running with the data in ${folder}. Use that one, or close it first.`,
    )
  }
  return () => lock.close()
}
