import { copyFileSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { listBackups } from './backups.ts'
import { isSound, passes, withDatabase } from './check.ts'
import { layoutOf, putInPlace } from './folder.ts'
import { forgetIdlePlayers } from './queries/players.ts'
import { damagedFiles } from './recovery.ts'
import { Store } from './store.ts'

/** With all its rows, and the players who were in nothing else. In a ledger of any format. */
export function removeTournament(store: Store, tournamentId: number): void {
  store.remove('tournaments', tournamentId)
  forgetIdlePlayers(store)
}

/** Deleted rows stay in a database's free pages and in its WAL until it is written afresh. */
export function dropRemnants({ database }: Store): void {
  database.exec('VACUUM')
  database.pragma('wal_checkpoint(TRUNCATE)')
}

/** The backup is replaced only by a sound copy, which keeps its date. */
function rewriteWithout(uuid: string, file: string, draft: string): boolean {
  try {
    copyFileSync(file, draft)
    const isRewritten = passes(() =>
      withDatabase(new Database(draft), (database) => {
        database.pragma('foreign_keys = ON')
        const store = new Store(database)
        for (const { id } of store.all('tournaments', { uuid }))
          store.transact(() => removeTournament(store, id))
        dropRemnants(store)
        return isSound(database)
      }),
    )
    if (!isRewritten) return false
    const { atime, mtime } = statSync(file)
    utimesSync(draft, atime, mtime)
    putInPlace(draft, file)
    return true
  } finally {
    rmSync(draft, { force: true })
  }
}

/** Takes a tournament out of every backup. Gives the files that still hold it, because they are damaged. */
export function eraseFromBackups({ dataDir, uuid }: { dataDir: string; uuid: string }): string[] {
  const layout = layoutOf(dataDir)
  const holdsIt = (file: string): boolean => readFileSync(file).includes(uuid)
  const draft = join(layout.drafts, 'erasing.sqlite')
  const unchanged = listBackups(layout)
    .map(({ file }) => file)
    .filter((file) => holdsIt(file) && !rewriteWithout(uuid, file, draft))
  return [...unchanged, ...damagedFiles(layout).filter(holdsIt)]
}
