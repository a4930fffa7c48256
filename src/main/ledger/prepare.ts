import { accessSync, constants, copyFileSync, existsSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { InputError } from '../../shared/input-error.ts'
import { message, sentences } from '../../shared/messages/message.ts'
import { keepForGood, listBackups, newestGoodBackup, type Backup } from './backups.ts'
import { formatOf, isSound, looksSound, passes, withDatabase } from './check.ts'
import { putInPlace, type DataFolder } from './folder.ts'
import { applySteps } from './migrate.ts'
import type { Migration } from './migrations.ts'
import { LostLedger, setAside, type Recovery } from './recovery.ts'

/** Up to this size, checking every page does not hold up the launch. Beyond it, the backups do that. */
const largestCheckedWhole = 4 * 2 ** 20

function canBeOpened({ ledger, suspect }: DataFolder, newestFormat: number): boolean {
  const { size } = statSync(ledger)
  // SQLite would take an empty file for a new database, and delete its WAL.
  if (size === 0) return false
  // And it would open a read-only file without a word.
  accessSync(ledger, constants.R_OK | constants.W_OK)
  // Read-only, closing does not fold the WAL into a damaged file. Only a writer can roll a journal back.
  const database = new Database(ledger, { readonly: !existsSync(`${ledger}-journal`) })
  return passes(() =>
    withDatabase(database, () => {
      const format = formatOf(database)
      if (format > newestFormat) {
        throw new InputError(message('ledger.newerLedger', { format, newest: newestFormat }))
      }
      const whole = size <= largestCheckedWhole || format < newestFormat || existsSync(suspect)
      return whole ? isSound(database) : looksSound(database)
    }),
  )
}

/** A ledger is only ever made as a draft, so an empty or unfinished one in its place is always damage. */
function create(layout: DataFolder, steps: readonly Migration[], from?: Backup): void {
  const draft = join(layout.drafts, 'ledger.sqlite')
  if (from) copyFileSync(from.file, draft)
  withDatabase(new Database(draft), (database) => {
    if (!from) applySteps(database, steps)
    database.pragma('journal_mode = WAL')
  })
  putInPlace(draft, layout.ledger)
}

/** Leaves a ledger in the folder that is fit to open, or throws. */
export function prepareLedger(layout: DataFolder, steps: readonly Migration[], recovery?: Recovery): void {
  if (existsSync(layout.ledger) && canBeOpened(layout, steps.length)) {
    return rmSync(layout.suspect, { force: true })
  }
  const aside = setAside(layout)
  const wasSetAside = existsSync(layout.damaged)
  if (!wasSetAside && listBackups(layout).length === 0) return create(layout, steps)

  const backup = newestGoodBackup(layout, steps.length)
  if (recovery === 'backup' && backup) return create(layout, steps, backup)
  if (recovery === 'empty') {
    // The new ledger's backups would in time rotate out the last of the old one.
    if (backup) keepForGood(backup, 'before-empty')
    return create(layout, steps)
  }
  throw new LostLedger(
    aside
      ? message('ledger.setAside', { folder: aside })
      : sentences(
          message('ledger.missing', { folder: layout.root }),
          wasSetAside && message('ledger.setAsideEarlier', { folder: layout.damaged }),
        ),
    backup,
  )
}
