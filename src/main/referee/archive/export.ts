import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import type { Readable } from 'node:stream'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import {
  archiveFormat,
  archiveKind,
  dictionaryName,
  parseRecord,
  photoName,
  photosOf,
} from '../../ledger/archive/record.ts'
import type { TournamentRecord } from '../../ledger/archive/record.ts'
import { makeZip, mostFiles, overLimit } from '../../ledger/archive/zip.ts'
import { hashOf } from '../../files/hash.ts'
import { houseWordsOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import type { TableRecord } from '../core/table-record.ts'
import { loadTables } from '../core/table-record.ts'

function gatherTable(referee: Referee, record: TableRecord) {
  const { table, seats } = record
  const sheets = record.sheets.map((sheet) => ({
    ...sheet,
    entries: referee.store.all('entries', { sheetId: sheet.id }),
  }))
  // A round under way takes its house words along too, or its verdicts would change on arrival.
  const houseWords = table.setup ? houseWordsOf(referee, record) : null
  return { ...table, houseWords, seats, sheets }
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
    tournament,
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
  return parseRecord(gathered, (detail) => new InputError(`This tournament cannot be exported (${detail}).`))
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
  const json = Buffer.from(JSON.stringify(record))
  if (json.length > limits.archiveRecordBytes)
    throw overLimit('This tournament’s record', limits.archiveRecordBytes)
  if (size + json.length > limits.archiveBytes || files.size >= mostFiles) {
    throw overLimit('With its photos, this tournament', limits.archiveBytes)
  }
  return { name: record.tournament.name, zip: makeZip(json, files) }
}
