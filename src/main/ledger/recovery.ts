import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { InputError } from '../../shared/input-error.ts'
import { message, sentences, type Message } from '../../shared/messages/message.ts'
import { renameSync } from '../rename.ts'
import type { Backup } from './backups.ts'
import { makeStamp, syncFolder, type DataFolder } from './folder.ts'

/** What takes the place of a damaged or missing ledger. Only a person chooses. */
export const recoveries = ['backup', 'empty'] as const
export type Recovery = (typeof recoveries)[number]

/** The folder has no ledger that can be opened. Opening it again with a `Recovery` goes on from here. */
export class LostLedger extends InputError {
  /** The newest good one. */
  readonly backup: Backup | undefined

  constructor(what: Message, backup: Backup | undefined) {
    const offer = backup
      ? message('ledger.newestBackup', { time: backup.madeAt.getTime() })
      : message('ledger.noGoodBackup')
    super(sentences(what, offer))
    this.backup = backup
  }
}

export function markSuspect({ suspect }: DataFolder): void {
  try {
    writeFileSync(suspect, '')
  } catch {
    // The disk that damaged the ledger may refuse this too. The next backup's check tries again.
  }
}

/** Moves what is left of the ledger to a new folder, and returns that. */
export function setAside(layout: DataFolder): string | undefined {
  // The ledger goes first: left behind without its WAL, it could pass for sound.
  const files = ['', '-wal', '-shm', '-journal'].map((ending) => layout.ledger + ending).filter(existsSync)
  if (files.length === 0) return undefined
  mkdirSync(layout.damaged, { recursive: true })
  const folder = mkdtempSync(join(layout.damaged, `${makeStamp(new Date())}_`))
  for (const file of files) renameSync(file, join(folder, basename(file)))
  rmSync(layout.suspect, { force: true })
  for (const changed of [folder, layout.damaged, layout.root]) syncFolder(changed)
  return folder
}

/** All that has been set aside. */
export const damagedFiles = ({ damaged }: DataFolder): string[] =>
  (existsSync(damaged) ? readdirSync(damaged, { recursive: true, withFileTypes: true }) : [])
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
