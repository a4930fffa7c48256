import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { renameSync } from '../rename.ts'
import { formatOf, isSound, withDatabase } from './check.ts'
import { makeStamp, parseStamp, putInPlace, type DataFolder } from './folder.ts'

export interface Backup {
  file: string
  /** Gives the order, which a clock that was put back would not. */
  serial: number
  madeAt: Date
  /** Why it is never rotated out. */
  keptFor?: string
}

const backupName = /^(\d+)_(\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d)(?:_([\w-]+))?\.sqlite$/

/** Newest first. */
export function listBackups({ backups }: DataFolder): Backup[] {
  const names = existsSync(backups) ? readdirSync(backups) : []
  return names
    .flatMap((name) => {
      const [, serial, stamp, keptFor] = backupName.exec(name) ?? []
      if (!stamp) return []
      return { file: join(backups, name), serial: Number(serial), madeAt: parseStamp(stamp), keptFor }
    })
    .sort((a, b) => b.serial - a.serial)
}

/** The newest backup of each of the latest few periods that have one, so that a busy night cannot oust the past. */
const tiers: { count: number; periodOf(backup: Backup): unknown }[] = [
  { count: 5, periodOf: ({ serial }) => serial },
  { count: 5, periodOf: ({ madeAt }) => madeAt.toDateString() },
  { count: 4, periodOf: ({ madeAt }) => `${madeAt.getFullYear()} ${madeAt.getMonth()}` },
]

function rotate(layout: DataFolder): void {
  const rotating = listBackups(layout).filter(({ keptFor }) => !keptFor)
  const kept = tiers.flatMap(({ count, periodOf }) =>
    [...Map.groupBy(rotating, periodOf).values()].slice(0, count).map(([newest]) => newest),
  )
  for (const backup of rotating) if (!kept.includes(backup)) rmSync(backup.file, { force: true })
}

/** Takes in a checked copy of the ledger. Older backups go only once it is in place. */
export function addBackup(layout: DataFolder, draft: string, keptFor?: string, madeAt = new Date()): void {
  const serial = String((listBackups(layout)[0]?.serial ?? 0) + 1).padStart(5, '0')
  const name = [serial, makeStamp(madeAt), keptFor].filter(Boolean).join('_')
  mkdirSync(layout.backups, { recursive: true })
  putInPlace(draft, join(layout.backups, `${name}.sqlite`))
  rotate(layout)
}

export function keepForGood({ file, keptFor }: Backup, reason: string): void {
  if (!keptFor) renameSync(file, file.replace(/\.sqlite$/, `_${reason}.sqlite`))
}

/** Checks each again, since whatever damaged the ledger may have reached them too. */
export function newestGoodBackup(layout: DataFolder, newestFormat: number): Backup | undefined {
  return listBackups(layout).find(({ file }) => {
    try {
      const copy = new Database(file, { readonly: true })
      return withDatabase(copy, () => formatOf(copy) <= newestFormat && isSound(copy))
    } catch (error) {
      if (error instanceof Database.SqliteError) return false
      throw error
    }
  })
}
