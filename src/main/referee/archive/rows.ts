import { gameOf } from '../../../shared/games/registry.ts'
import { renumbered } from '../../../shared/verdicts/reason.ts'
import type { RoundResult } from '../../../shared/verdicts/verdict.ts'
import { damagedArchive } from '../../ledger/archive/record.ts'
import type { ArchivedRound, TournamentRecord } from '../../ledger/archive/record.ts'
import { tablesOf } from '../../ledger/queries/play.ts'
import { summaryOf } from '../core/follow-up.ts'
import { groupNamed } from '../groups/groups.ts'
import { playerNamed } from '../players/names.ts'
import { readingKey } from '../core/reading-task.ts'
import { namesakeOf } from '../core/dictionaries.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable, loadTables } from '../core/table-record.ts'

/** From the file's ids to this ledger's. */
function renumbering(what: string) {
  const ids = new Map<number, number>()
  const of = (old: number): number => {
    const id = ids.get(old)
    if (id === undefined) throw damagedArchive(`there is no ${what} ${old}`)
    return id
  }
  return {
    of,
    orNull: (old: number | null) => (old === null ? null : of(old)),
    add(old: number, id: number): void {
      if (ids.has(old)) throw damagedArchive(`${what} ${old} is there twice`)
      ids.set(old, id)
    },
  }
}
type Renumbering = ReturnType<typeof renumbering>

function checkDistinct(playerIds: number[]): void {
  if (new Set(playerIds).size < playerIds.length) throw damagedArchive('a player is there twice')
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
    houseWords,
    result: null,
  })
  const seated = renumbering('seated player')
  for (const seat of table.seats) {
    seated.add(seat.playerId, players.of(seat.playerId))
    store.insert('seats', { ...seat, tableId, playerId: seated.of(seat.playerId) })
  }

  const readFor = readingKey(loadTable(referee, tableId))
  const entries = renumbering('entry')
  for (const { entries: written, id, ...sheet } of table.sheets) {
    const playerId = seated.orNull(sheet.playerId)
    const sheetId = store.insert('sheets', { ...sheet, tableId, playerId, readFor, removed: false })
    if (id) sheets.add(id, sheetId)
    for (const { id, ...entry } of written) entries.add(id, store.insert('entries', { ...entry, sheetId }))
  }

  const result = table.result && renumberResult(table.result, seated, entries)
  store.update('tables', tableId, { result, ...summaryOf(result) })
}

/** A sheet's twin may lie at any table of its round. */
function renumberQueries(referee: Referee, roundId: number, players: Renumbering, sheets: Renumbering): void {
  for (const { id, queries } of loadTables(referee, roundId).flatMap((record) => record.sheets)) {
    referee.store.update('sheets', id, {
      queries: queries?.map((query) => {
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
    groupId,
    dictionaryId: dictionaries.orNull(record.tournament.dictionaryId),
  })

  const players = renumbering('player')
  for (const { id, name } of record.players) players.add(id, playerNamed(referee, groupId, name).id)
  checkDistinct(record.players.map(({ id }) => players.of(id)))
  for (const { id, playing, minLength, team } of record.players) {
    store.insert('entrants', { tournamentId, playerId: players.of(id), playing, minLength, team })
  }

  const rounds = renumbering('round')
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
    const sheets = renumbering('sheet')
    for (const table of tables) insertTable(referee, roundId, table, players, sheets)
    renumberQueries(referee, roundId, players, sheets)
  })
  for (const { round, ...ruling } of record.rulings) {
    store.insert('rulings', { ...ruling, tournamentId, roundId: rounds.of(round) })
  }
  return tournamentId
}
