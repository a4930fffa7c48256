import { readdirSync, readFileSync } from 'node:fs'
import Database from 'better-sqlite3'
import { listBackups } from './backups.ts'
import { tableNames, withDatabase } from './check.ts'
import { layoutOf } from './folder.ts'
import { damagedFiles } from './recovery.ts'

const hashLength = 64

/** In a file's raw bytes, a hash may run on into its neighbours. */
function crossOff(hashes: Set<string>, text: string): void {
  for (const [run] of text.matchAll(/[0-9a-f]{64,}/g))
    for (let end = hashLength; end <= run.length; end++) hashes.delete(run.slice(end - hashLength, end))
}

/** The bulk of a ledger, which names no photo. Everything else is searched, so no new column can be overlooked. */
const passedOver = ['"entries"', '"tables".result', '"pages".ink']

function crossOffNamed(hashes: Set<string>, ledger: string): void {
  if (hashes.size === 0) return
  withDatabase(new Database(ledger, { readonly: true }), (database) => {
    // One snapshot, since an undo moves a hash from a step to a row.
    database.exec('BEGIN')
    for (const table of tableNames(database).filter((name) => !passedOver.includes(name))) {
      const columns = database
        .prepare(`SELECT * FROM ${table}`)
        .columns()
        .filter(({ name, type }) => type === 'TEXT' && !passedOver.includes(`${table}.${name}`))
        .map(({ name }) => `"${name}"`)
      if (columns.length === 0) continue
      const rows = database
        .prepare<[], string>(`SELECT concat_ws(' ', ${columns.join()}) FROM ${table}`)
        .pluck()
      for (const text of rows.iterate()) crossOff(hashes, text)
    }
  })
}

function crossOffMentioned(hashes: Set<string>, file: string): void {
  const bytes = readFileSync(file)
  const slice = 2 ** 24
  for (let start = 0; start < bytes.length; start += slice)
    crossOff(hashes, bytes.toString('latin1', start, start + slice + hashLength))
}

export interface SparePhotos {
  /** Hashes of the photos that neither the ledger nor a sound backup names. */
  unnamed: Set<string>
  /** Those of them that no damaged ledger or backup mentions either. */
  unmentioned: Set<string>
}

/** It reads every backup, so it is slow. */
export function findSparePhotos(dataDir: string): SparePhotos {
  const layout = layoutOf(dataDir)
  const unnamed = new Set(
    readdirSync(layout.photos).flatMap((name) => /^([0-9a-f]{64})\.jpg$/.exec(name)?.[1] ?? []),
  )
  crossOffNamed(unnamed, layout.ledger)
  const unreadable = damagedFiles(layout)
  for (const { file } of listBackups(layout).toReversed()) {
    try {
      crossOffNamed(unnamed, file)
    } catch (error) {
      if (!(error instanceof Database.SqliteError)) throw error
      unreadable.push(file)
    }
  }
  const unmentioned = new Set(unnamed)
  for (const file of unreadable) if (unmentioned.size > 0) crossOffMentioned(unmentioned, file)
  return { unnamed, unmentioned }
}
