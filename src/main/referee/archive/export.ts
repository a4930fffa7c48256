import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import type { Readable } from 'node:stream'
import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { message } from '../../../shared/messages/message.ts'
import {
  archiveFormat,
  archiveKind,
  dictionaryName,
  parseRecord,
  photoName,
  photosOf,
  uploadsOf,
} from '../../ledger/archive/record.ts'
import type { TournamentRecord } from '../../ledger/archive/record.ts'
import { makeZip, megabytes, mostFiles } from '../../ledger/archive/zip.ts'
import { hashOf } from '../../files/hash.ts'
import { houseWordsFor, houseWordsOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import type { TableRecord } from '../core/table-record.ts'
import { entriesOf, loadTables } from '../core/table-record.ts'

function gatherTable(referee: Referee, record: TableRecord) {
  const { table, seats, uploads } = record
  const sheets = record.sheets.map((sheet) => ({
    ...sheet,
    ink: referee.store.find('pages', { id: sheet.id })?.ink,
    entries: entriesOf(referee, sheet.id),
  }))
  // A round under way takes its house words along too, or its verdicts would change on arrival.
  const houseWords = table.setup ? houseWordsOf(referee, record) : null
  return { ...table, houseWords, seats, sheets, uploads }
}

/** It goes through the import's own schema, which drops local columns and proves that it can be read back. */
export function recordOf(referee: Referee, tournamentId: number): TournamentRecord {
  const { store } = referee
  const tournament = store.get('tournaments', tournamentId)
  const rounds = store.all('rounds', { tournamentId })
  const dictionaryIds = new Set([tournament, ...rounds].flatMap(({ dictionaryId }) => dictionaryId ?? []))
  const gathered = {
    kind: archiveKind,
    format: archiveFormat,
    tournament: {
      ...tournament,
      houseWords: gameOf(tournament.family).usesDictionary ? houseWordsFor(referee, tournament) : [],
    },
    group: tournament.groupId && store.get('groups', tournament.groupId),
    players: store
      .all('entrants', { tournamentId })
      .map((entrant) => ({ ...entrant, ...store.get('players', entrant.playerId) })),
    dictionaries: [...dictionaryIds].map((id) => store.get('dictionaries', id)),
    rounds: rounds.map((round) => ({
      ...round,
      tables: loadTables(referee, round.id).map((record) => gatherTable(referee, record)),
    })),
    rulings: store
      .all('rulings', { tournamentId })
      .map((ruling) => ({ ...ruling, round: store.get('rounds', ruling.roundId).number })),
    missing: [],
  }
  return parseRecord(gathered, (detail) => new InputError(message('ledger.cannotExport', { detail })))
}

/** A file that the data folder has lost is named as missing, so that the rest can still be rescued. */
export async function exportTournament(
  referee: Referee,
  tournamentId: number,
): Promise<{ name: string; zip: Readable }> {
  const record = recordOf(referee, tournamentId)
  const wanted = [
    ...photosOf(record).map(({ hash }) => [photoName(hash), hash, referee.photos.fileOf(hash)] as const),
    ...record.dictionaries.map(
      ({ hash }) => [dictionaryName(hash), hash, referee.shelf.fileOf(hash)] as const,
    ),
  ]
  const files = new Map<string, string>()
  let size = 0
  for (const [name, hash, path] of wanted) {
    const bytes = existsSync(path) ? await readFile(path) : undefined
    if (bytes && hashOf(bytes) === hash) files.set(name, path)
    else record.missing.push(name)
    size += bytes?.length ?? 0
  }
  for (const upload of uploadsOf(record)) {
    const path = referee.photos.fileOf(upload.hash)
    const bytes = existsSync(path) ? await readFile(path) : undefined
    // One from an earlier format has lost its metadata since it was named.
    if (bytes) files.set(photoName((upload.hash = hashOf(bytes))), path)
    else record.missing.push(photoName(upload.hash))
    size += bytes?.length ?? 0
  }
  const json = Buffer.from(JSON.stringify(record))
  if (json.length > limits.archiveRecordBytes)
    throw new InputError(message('ledger.recordTooLarge', megabytes(limits.archiveRecordBytes)))
  if (size + json.length > limits.archiveBytes || files.size >= mostFiles) {
    throw new InputError(message('ledger.exportTooLarge', megabytes(limits.archiveBytes)))
  }
  return { name: record.tournament.name, zip: makeZip(json, files) }
}
