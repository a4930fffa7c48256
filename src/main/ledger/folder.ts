import { closeSync, fsyncSync, openSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { renameSync } from '../rename.ts'

/** What lies in a data folder. docs/data.md describes each. */
export const layoutOf = (root: string) => ({
  root,
  ledger: join(root, 'ledger.sqlite'),
  /** Its presence makes the next opening check the whole ledger. */
  suspect: join(root, 'ledger.suspect'),
  photos: join(root, 'photos'),
  backups: join(root, 'backups'),
  damaged: join(root, 'damaged'),
  /** The copy of the second model that the game master chose, if any. */
  secondModel: join(root, 'second-model'),
  /** A note of each erasure that has begun, until it is complete. */
  erasing: join(root, 'erasing'),
  /** Files on their way in. Emptied at each opening. */
  drafts: join(root, 'drafts'),
})
export type DataFolder = ReturnType<typeof layoutOf>

function sync(path: string, flags: string): void {
  const handle = openSync(path, flags)
  try {
    fsyncSync(handle)
  } finally {
    closeSync(handle)
  }
}

export const syncFile = (file: string): void => sync(file, 'r+')

/** A rename survives a power cut only once its folder is synced. Windows has no such call, and needs none. */
export function syncFolder(folder: string): void {
  if (process.platform !== 'win32') sync(folder, 'r')
}

/** Makes a finished draft appear whole under its real name. */
export function putInPlace(draft: string, file: string): void {
  syncFile(draft)
  renameSync(draft, file)
  syncFolder(dirname(file))
}

/** Local time, fit for a file's name: 2026-03-14T20-15-09. */
export function makeStamp(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000)
  return local.toISOString().slice(0, 19).replaceAll(':', '-')
}

export const parseStamp = (stamp: string): Date => new Date(stamp.replace(/T(\d\d)-(\d\d)-/, 'T$1:$2:'))
