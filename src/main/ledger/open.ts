import { accessSync, constants, existsSync, mkdirSync, rmSync } from 'node:fs'
import Database from 'better-sqlite3'
import { InputError } from '../../shared/input-error.ts'
import { isFoundBy } from '../../shared/languages/search.ts'
import { message, sentences, type Message } from '../../shared/messages/message.ts'
import { english } from '../../shared/messages/words.ts'
import { AutoBackup } from './auto-backup.ts'
import { formatOf } from './check.ts'
import { faultOf, faultWords } from './faults.ts'
import { layoutOf, type DataFolder } from './folder.ts'
import { FolderInUse, lockFolder } from './lock.ts'
import { migrate } from './migrate.ts'
import { migrations } from './migrations.ts'
import type { Migration } from './migrations.ts'
import { Photos } from './photos.ts'
import { prepareLedger } from './prepare.ts'
import { markSuspect, type Recovery } from './recovery.ts'
import { Store } from './store.ts'

export interface Ledger {
  layout: DataFolder
  store: Store
  photos: Photos
  backup: AutoBackup
  close(): Promise<void>
}

export interface LedgerOptions {
  /** Has no effect on a sound ledger. */
  recovery?: Recovery
  /** Hears why a backup failed. */
  onTrouble?: (trouble: Message) => void
  steps?: readonly Migration[]
}

function makeWritable(folder: string): void {
  mkdirSync(folder, { recursive: true })
  accessSync(folder, constants.W_OK)
}

function explain(layout: DataFolder, cause: unknown): unknown {
  const cannotKeep = (why: Message): Message =>
    message('ledger.cannotKeepData', { folder: layout.root, cause: why })
  if (['EEXIST', 'ENOTDIR', 'ENOENT'].includes((cause as NodeJS.ErrnoException).code ?? '')) {
    return new InputError(cannotKeep(message('ledger.notAFolder')), { cause })
  }
  const fault = faultOf(cause)
  if (!fault) return cause
  if (fault === 'damaged') markSuspect(layout)
  const words = faultWords[fault]
  return new InputError(sentences(cannotKeep(words.cause), words.remedy, message('ledger.nothingHarmed')), {
    cause,
  })
}

/** Throws an `InputError` for a folder that cannot be used, and a `LostLedger` where a person must choose. */
export function openLedger(folder: string, options: LedgerOptions = {}): Ledger {
  const {
    recovery,
    onTrouble = (trouble) => console.error(english.say(trouble)),
    steps = migrations,
  } = options
  const layout = layoutOf(folder)
  let unlock: (() => void) | undefined
  let database: Database.Database | undefined
  const release = (): void => {
    database?.close()
    unlock?.()
  }
  try {
    makeWritable(folder)
    unlock = lockFolder(folder)
    rmSync(layout.drafts, { recursive: true, force: true })
    for (const inner of [layout.drafts, layout.photos]) makeWritable(inner)
    prepareLedger(layout, steps, recovery)

    database = new Database(layout.ledger, { fileMustExist: true })
    // On macOS a plain sync stops at the drive's cache.
    for (const pragma of ['journal_mode = WAL', 'synchronous = FULL', 'fullfsync = ON'])
      database.pragma(pragma)
    migrate(layout, database, steps)
    const backup = new AutoBackup(layout, database, onTrouble)
    const close = () => backup.finish().finally(release)
    // SQLite's own lower() knows only A to Z.
    database.function('isFoundBy', { deterministic: true }, (name: string, sought: string) =>
      Number(isFoundBy(name, sought)),
    )
    return { layout, store: new Store(database), photos: new Photos(layout), backup, close }
  } catch (error) {
    release()
    throw explain(layout, error)
  }
}

/** Whether the folder has a ledger, or signs of having had one. */
export function holdsLedger(folder: string): boolean {
  const layout = layoutOf(folder)
  return existsSync(layout.ledger) || existsSync(layout.damaged) || existsSync(layout.backups)
}

/** Opens it as at any launch or, while Strikeout is running, reads beside it as the ledger stands now. */
export function openLedgerToRead(folder: string): Omit<Ledger, 'backup'> {
  try {
    return openLedger(folder)
  } catch (error) {
    const layout = layoutOf(folder)
    if (!(error instanceof FolderInUse) || !existsSync(layout.ledger)) throw error
    const database = new Database(layout.ledger, { readonly: true })
    database.exec('BEGIN')
    const close = async () => void database.close()
    if (formatOf(database) === migrations.length)
      return { layout, store: new Store(database), photos: new Photos(layout), close }
    void close()
    throw error
  }
}
