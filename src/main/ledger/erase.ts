import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { hashOf } from '../files/hash.ts'
import { listBackups } from './backups.ts'
import { isSound, passes, withDatabase } from './check.ts'
import { dropStepsNaming, erasePlayerRows, type PlayerErasure } from './erase-player.ts'
import { layoutOf, putInPlace, type DataFolder } from './folder.ts'
import { forgetIdlePlayers } from './queries/players.ts'
import { damagedFiles } from './recovery.ts'
import { Store } from './store.ts'

/** With all its rows, and the players who were in nothing else. In a ledger of any format. */
export function removeTournament(store: Store, tournamentId: number): void {
  store.remove('tournaments', tournamentId)
  // A step outside any tournament, such as a merge, may still hold their names.
  for (const playerId of forgetIdlePlayers(store)) dropStepsNaming(store, playerId)
}

/** Deleted rows stay in a database's free pages and in its WAL until it is written afresh. */
export function dropRemnants({ database }: Store): void {
  database.exec('VACUUM')
  database.pragma('wal_checkpoint(TRUNCATE)')
}

/** All that is needed to erase something from a ledger of any format. */
export type Erasure = { kind: 'tournament'; uuid: string } | PlayerErasure

export function erase(store: Store, erasure: Erasure): void {
  if (erasure.kind === 'player') return erasePlayerRows(store, erasure)
  for (const { id } of store.all('tournaments', { uuid: erasure.uuid })) removeTournament(store, id)
}

/** What a file that holds any of it must contain. */
const tracesOf = (erasure: Erasure): string[] =>
  erasure.kind === 'tournament' ? [erasure.uuid] : [erasure.name, ...erasure.entered.map(({ uuid }) => uuid)]

/** On disk before anything is erased, so that the next launch can finish it. Gives the note's file. */
export function noteErasure({ erasing, drafts }: DataFolder, erasure: Erasure): string {
  const [draft, file] = [drafts, erasing].map((folder) =>
    join(folder, `${hashOf(JSON.stringify(erasure))}.json`),
  )
  mkdirSync(erasing, { recursive: true })
  writeFileSync(draft!, JSON.stringify(erasure))
  putInPlace(draft!, file!)
  return file!
}

export const unfinishedErasures = ({ erasing }: DataFolder): Erasure[] =>
  (existsSync(erasing) ? readdirSync(erasing) : []).map(
    (name) => JSON.parse(readFileSync(join(erasing, name), 'utf8')) as Erasure,
  )

/** The backup is replaced only by a sound copy, which keeps its date and its format. */
function rewriteWithout(erasure: Erasure, file: string, draft: string): boolean {
  try {
    copyFileSync(file, draft)
    const isRewritten = passes(() =>
      withDatabase(new Database(draft), (database) => {
        database.pragma('foreign_keys = ON')
        const store = new Store(database)
        store.transact(() => erase(store, erasure))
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

/** Takes it out of every backup. Gives the files that still hold it, because they are damaged. */
export function eraseFromBackups({ dataDir, erasure }: { dataDir: string; erasure: Erasure }): string[] {
  const layout = layoutOf(dataDir)
  const holdsIt = (file: string): boolean => {
    const bytes = readFileSync(file)
    return tracesOf(erasure).some((trace) => bytes.includes(trace))
  }
  const draft = join(layout.drafts, 'erasing.sqlite')
  const unchanged = listBackups(layout)
    .map(({ file }) => file)
    .filter((file) => holdsIt(file) && !rewriteWithout(erasure, file, draft))
  return [...unchanged, ...damagedFiles(layout).filter(holdsIt)]
}
