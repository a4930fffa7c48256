import { readFileSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import {
  dictionaryName,
  photoName,
  photosOf,
  uploadsOf,
  type TournamentRecord,
} from '../../ledger/archive/record.ts'
import { checkTotals } from '../../ledger/archive/totals.ts'
import { readRecord, saveUpload, unpackFiles } from '../../ledger/archive/unpack.ts'
import { withZip } from '../../ledger/archive/zip.ts'
import { syncFolder } from '../../ledger/folder.ts'
import type { HouseWord } from '../../ledger/rows.ts'
import { withoutMetadata } from '../../reader/image/metadata.ts'
import { inForce } from '../core/judging.ts'
import { noStep, write } from '../core/write.ts'
import { insertRecord } from './rows.ts'
import type { Referee } from '../core/referee.ts'

export interface Imported {
  tournamentId: number
  name: string
  /** How many photos and dictionaries had been lost before the export. */
  missing: number
  /** Its house words that are not this computer's. They go on holding in this tournament alone. */
  houseWords: string[]
}

function refuseSecondCopy({ store }: Referee, { tournament: { uuid } }: TournamentRecord): void {
  const copy = store.find('tournaments', { uuid })
  if (!copy) return
  throw new InputError(message('referee.alreadyImported', { name: copy.name }))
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

/** A file of format 2 may hold a phone's photo with its metadata, and so under another hash. */
async function keepUploads(
  { photos }: Referee,
  record: TournamentRecord,
  paths: Map<string, string>,
): Promise<void> {
  for (const upload of uploadsOf(record)) {
    const path = paths.get(photoName(upload.hash))
    if (path) upload.hash = await photos.keepFile(withoutMetadata(readFileSync(path)))
  }
}

function foreignHouseWords({ store }: Referee, { tournament, rounds }: TournamentRecord): string[] {
  const played = new Set(rounds.map(({ language }) => language))
  const standing = (words: HouseWord[]) =>
    inForce(words.filter(({ language }) => played.has(language)).sort((a, b) => a.madeAt - b.madeAt))
  const own = standing(store.all('houseWords'))
  return [...standing(tournament.houseWords)]
    .flatMap(([word, decision]) => (own.get(word) === decision ? [] : word))
    .sort()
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
      await keepUploads(referee, record, paths)
      return write(referee, noStep, () => {
        // The same file may have been chosen twice, and overtaken this one.
        refuseSecondCopy(referee, record)
        const tournamentId = insertRecord(referee, record)
        checkTotals(record)
        keepFiles(referee, record, paths)
        return {
          tournamentId,
          name: record.tournament.name,
          missing: record.missing.length,
          houseWords: foreignHouseWords(referee, record),
        }
      })
    })
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}
