import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Database } from 'better-sqlite3'
import { InputError } from '../../shared/input-error.ts'
import { message } from '../../shared/messages/message.ts'
import { addBackup } from './backups.ts'
import { formatOf, hasOrphans } from './check.ts'
import { faultOf } from './faults.ts'
import type { DataFolder } from './folder.ts'
import { stripRawPhotos } from './formats/raw-photos.ts'
import type { Migration } from './migrations.ts'

/** Runs every step that the database has not had, all or nothing. */
export function applySteps(database: Database, steps: readonly Migration[]): void {
  // A step that rebuilds a table drops the old one, which would otherwise take the rows that belong to it.
  database.pragma('foreign_keys = OFF')
  database.transaction(() => {
    for (const step of steps.slice(formatOf(database))) {
      if (typeof step === 'string') database.exec(step)
      else step(database)
    }
    if (hasOrphans(database)) throw new Error('a row would lose what it belongs to')
    database.pragma(`user_version = ${steps.length}`)
  })()
  database.pragma('foreign_keys = ON')
}

/** Brings an older ledger up to date, after a backup that is never rotated out. */
export function migrate(layout: DataFolder, database: Database, steps: readonly Migration[]): void {
  const format = formatOf(database)
  if (format === steps.length) return
  const draft = join(layout.drafts, 'before-migration.sqlite')
  try {
    database.prepare('VACUUM INTO ?').run(draft)
    addBackup(layout, draft, `format-${format}`)
    if (format < 3) stripRawPhotos(layout)
    applySteps(database, steps)
  } catch (cause) {
    if (faultOf(cause) || !(cause instanceof Error)) throw cause
    throw new InputError(
      message('ledger.migrationFailed', { from: format, to: steps.length, detail: cause.message }),
      { cause },
    )
  } finally {
    rmSync(draft, { force: true })
  }
}
