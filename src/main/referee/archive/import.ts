import { readFileSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { InputError } from '../../../shared/input-error.ts'
import { checkScores } from '../../ledger/archive/scores.ts'
import { dictionaryName, photoName, photosOf, type TournamentRecord } from '../../ledger/archive/record.ts'
import { readRecord, saveUpload, unpackFiles } from '../../ledger/archive/unpack.ts'
import { withZip } from '../../ledger/archive/zip.ts'
import { syncFolder } from '../../ledger/folder.ts'
import { insertRecord } from './rows.ts'
import { write } from '../core/referee.ts'
import type { Referee } from '../core/referee.ts'

export interface Imported {
  tournamentId: number
  name: string
  /** How many photos and dictionaries had been lost before the export. */
  missing: number
}

function refuseSecondCopy({ store }: Referee, { tournament: { uuid } }: TournamentRecord): void {
  const copy = store.find('tournaments', { uuid })
  if (!copy) return
  throw new InputError(
    `This tournament is already here, as “${copy.name}”. To replace it with the file’s copy, delete it first.`,
  )
}

function keepFiles({ photos, shelf }: Referee, record: TournamentRecord, paths: Map<string, string>): void {
  for (const { hash, label } of record.dictionaries) {
    const path = paths.get(dictionaryName(hash))
    if (path) shelf.keepCompiled(label, readFileSync(path))
  }
  for (const hash of new Set(photosOf(record).map(({ hash }) => hash))) {
    const path = paths.get(photoName(hash))
    if (path) photos.moveIn(path, hash)
  }
  syncFolder(photos.folder)
}

/** All or nothing: the files wait among the drafts until every row is in, and are in place before the commit. */
export async function importTournament(
  referee: Referee,
  upload: AsyncIterable<Uint8Array>,
): Promise<Imported> {
  const folder = await mkdtemp(join(referee.layout.drafts, 'import-'))
  try {
    const file = join(folder, 'upload')
    await saveUpload(upload, file)
    return await withZip(file, async (zip) => {
      const record = await readRecord(zip)
      refuseSecondCopy(referee, record)
      const paths = await unpackFiles(zip, record, folder)
      return write(referee, () => {
        // The same file may have been chosen twice, and overtaken this one.
        refuseSecondCopy(referee, record)
        const tournamentId = insertRecord(referee, record)
        checkScores(record)
        keepFiles(referee, record, paths)
        return { tournamentId, name: record.tournament.name, missing: record.missing.length }
      })
    })
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}
