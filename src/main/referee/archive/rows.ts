import { gameOf } from '../../../shared/games/registry.ts'
import { message } from '../../../shared/messages/message.ts'
import { renumbered } from '../../../shared/verdicts/reason.ts'
import type { RoundResult } from '../../../shared/verdicts/verdict.ts'
import { damagedArchive } from '../../ledger/archive/record.ts'
import type { ArchivedRound, TournamentRecord } from '../../ledger/archive/record.ts'
import { tablesOf } from '../../ledger/queries/play.ts'
import { sheetsAt } from '../../ledger/queries/sheets.ts'
import { summaryOf } from '../core/follow-up.ts'
import { isSameDecision } from '../core/judging.ts'
import { groupNamed } from '../groups/groups.ts'
import { playerNamed } from '../players/names.ts'
import { readingKey } from '../core/reading-task.ts'
import type { Referee } from '../core/referee.ts'
import { setJob } from '../core/set-job.ts'
import { loadTable } from '../core/table-record.ts'
import { addUpload } from '../sheets/uploads.ts'
import { namesakeOf } from '../words/choices.ts'

/** From the file's ids to this ledger's. `what` is the kind of row, as the file's format calls it. */
function renumbering(what: string) {
  const ids = new Map<number, number>()
  const of = (old: number): number => {
    const id = ids.get(old)
    if (id === undefined) throw damagedArchive(message('ledger.noSuchRow', { what, id: old }))
    return id
  }
  return {
    of,
    find: (old: number) => ids.get(old),
    orNull: (old: number | null) => (old === null ? null : of(old)),
    add(old: number, id: number): void {
      if (ids.has(old)) throw damagedArchive(message('ledger.rowTwice', { what, id: old }))
      ids.set(old, id)
    },
  }
}
type Renumbering = ReturnType<typeof renumbering>

function checkDistinct(playerIds: number[]): void {
  if (new Set(playerIds).size < playerIds.length) throw damagedArchive(message('ledger.playerTwice'))
}

function renumberResult(result: RoundResult, players: Renumbering, entries: Renumbering): RoundResult {
  checkDistinct(result.players.map(({ id }) => id))
  return {
    ...result,
    players: result.players.map((player) => ({
      ...player,
      id: players.of(player.id),
      entries: player.entries.map((entry) => ({
        ...entry,
        id: entries.of(entry.id),
        reason: renumbered(entry.reason, { player: players.of, entry: entries.of }),
        sharedWith: entry.sharedWith?.map(players.of),
        repeatOf: entry.repeatOf && entries.of(entry.repeatOf),
      })),
    })),
  }
}

/** The verdicts are stored as they came. Only the game master's own edit judges the round again. */
function insertTable(
  referee: Referee,
  roundId: number,
  table: ArchivedRound['tables'][0],
  players: Renumbering,
  sheets: Renumbering,
  entries: Renumbering,
): void {
  const { store } = referee
  const { setup, tray, houseWords, closedAt, provisional, reveal, shaken, checkEverything } = table
  const firstToFinish = setup && gameOf(setup).fieldsOf(setup).firstToFinish
  const tableId = store.insert('tables', {
    roundId,
    number: tablesOf(store, roundId).length + 1,
    ...{ closedAt, provisional, reveal, shaken, checkEverything },
    ...summaryOf(null),
    setup: setup && { ...setup, ...(firstToFinish && { firstToFinish: players.of(firstToFinish) }) },
    tray,
    otherTray: table.otherTray,
    houseWords,
    result: null,
  })
  const seated = renumbering('seat')
  for (const seat of table.seats) {
    seated.add(seat.playerId, players.of(seat.playerId))
    store.insert('seats', { ...seat, tableId, playerId: seated.of(seat.playerId) })
  }

  const readFor = readingKey(loadTable(referee, tableId))
  for (const { entries: written, id, playerId, title, status, problem, photo, ...page } of table.sheets) {
    const sheetId = store.insert('sheets', {
      tableId,
      playerId: seated.orNull(playerId),
      uploadId: null,
      title,
      removed: false,
    })
    if (photo) {
      const warnings = { cutWarnings: page.cutWarnings ?? [], warnings: page.warnings ?? [] }
      const earlierId = page.samePage && sheets.find(page.samePage.sheetId)
      const samePage = earlierId ? { ...page.samePage!, sheetId: earlierId } : null
      store.insert('pages', { ...page, ...warnings, id: sheetId, photo, samePage, readFor })
      if (status !== 'read') setJob(referee, { sheetId }, status, problem)
    }
    if (id) sheets.add(id, sheetId)
    for (const { id, ...entry } of written) entries.add(id, store.insert('entries', { ...entry, sheetId }))
  }
  for (const { playerId, title, hash, status, problem } of table.uploads) {
    const uploadId = addUpload(referee, {
      tableId,
      playerId: seated.orNull(playerId),
      title,
      hash,
      sender: null,
      retakeOf: null,
    })
    if (status !== 'read') setJob(referee, { uploadId }, status, problem)
  }

  const result = table.result && renumberResult(table.result, seated, entries)
  store.update('tables', tableId, { result, ...summaryOf(result) })
}

/** A sheet's twin may lie at any table of its round. */
function renumberQueries(referee: Referee, roundId: number, players: Renumbering, sheets: Renumbering): void {
  for (const { id, queries } of tablesOf(referee.store, roundId).flatMap((table) =>
    sheetsAt(referee.store, table.id),
  )) {
    if (!queries) continue
    referee.store.update('pages', id, {
      queries: queries.map((query) => {
        if (query.kind === 'twin') return { ...query, sheetId: sheets.of(query.sheetId) }
        return query.kind === 'name' ? { ...query, playerId: players.of(query.playerId) } : query
      }),
    })
  }
}

/** To be run in a transaction. The group is matched by name, and so is each player within it; a dictionary by its hash. */
export function insertRecord(referee: Referee, record: TournamentRecord): number {
  const { store } = referee
  const dictionaries = renumbering('dictionary')
  for (const { id, ...kept } of record.dictionaries) {
    // Under a name that is taken it still judges its own tournament, but is not offered for others.
    kept.imported &&= !namesakeOf(referee, kept)
    dictionaries.add(
      id,
      store.find('dictionaries', { hash: kept.hash })?.id ?? store.insert('dictionaries', kept),
    )
  }
  const groupId = record.group && groupNamed(referee, record.group.name)
  const tournamentId = store.insert('tournaments', {
    ...record.tournament,
    // This computer's own stay in its list, where they can be removed.
    houseWords: record.tournament.houseWords.filter(
      (word) => !store.all('houseWords', { subject: word.subject }).some((own) => isSameDecision(own, word)),
    ),
    groupId,
    dictionaryId: dictionaries.orNull(record.tournament.dictionaryId),
  })

  const players = renumbering('player')
  for (const { id, name, isErased } of record.players) {
    players.add(id, playerNamed(referee, groupId, name).id)
    if (isErased) store.update('players', players.of(id), { isErased, rosterPlace: null })
  }
  checkDistinct(record.players.map(({ id }) => players.of(id)))
  for (const { id, playing, minLength, extraSeconds, keepsShared, playsOnPhone, ...more } of record.players) {
    const handicaps = { minLength, extraSeconds, keepsShared, playsOnPhone }
    const { team, sheetCode } = more
    store.insert('entrants', {
      tournamentId,
      playerId: players.of(id),
      playing,
      team,
      sheetCode,
      ...handicaps,
    })
  }

  const rounds = renumbering('round')
  const sheets = renumbering('sheet')
  const entries = renumbering('entry')
  record.rounds.forEach(({ tables, ...round }, index) => {
    const roundId = store.insert('rounds', {
      ...round,
      tournamentId,
      number: index + 1,
      dictionaryId: dictionaries.orNull(round.dictionaryId),
      masterId: players.orNull(round.masterId),
    })
    rounds.add(index + 1, roundId)
    checkDistinct(tables.flatMap(({ seats }) => seats.map(({ playerId }) => playerId)))
    for (const table of tables) insertTable(referee, roundId, table, players, sheets, entries)
    renumberQueries(referee, roundId, players, sheets)
  })
  for (const { round, entryId, ...ruling } of record.rulings) {
    store.insert('rulings', {
      ...ruling,
      entryId: entries.find(entryId ?? 0),
      tournamentId,
      roundId: rounds.of(round),
    })
  }
  return tournamentId
}
