import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { message } from '../../../shared/messages/message.ts'
import type { Arrangement, SeatingMethod } from '../../../shared/tournament/arrangement.ts'
import type { Seating } from '../../../shared/tournament/new-opponents.ts'
import { evenOut, seatPlayers, withoutLonePlayers } from '../../../shared/tournament/seating.ts'
import { ranked } from '../../../shared/tournament/standings.ts'
import { hasTable, roundsOf, seatsIn } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { Store } from '../../ledger/store.ts'
import type { Referee } from '../core/referee.ts'
import { haveSameDice, shareDice } from '../core/shared-board.ts'
import type { TableRecord } from '../core/table-record.ts'
import { loadTable, loadTables, playersAt } from '../core/table-record.ts'
import { remark } from '../core/write.ts'
import { refereeGameOf } from '../games/registry.ts'
import { addTable, seatEntrant, tellIfAlone } from '../table/tables.ts'
import { standingsOf } from '../tournament/tournament-view.ts'

export const playingAt = (record: TableRecord): number[] => playersAt(record).map(({ id }) => id)

export const hasBegun = ({ round, table, sheets, uploads }: TableRecord): boolean =>
  round.timer.state !== 'ready' || sheets.length + uploads.length > 0 || table.closedAt !== null

/** Each earlier round's tables, by who played at them. */
function seatingsBefore({ store }: Referee, { tournamentId, number }: Row<'rounds'>): Seating[] {
  return roundsOf(store, tournamentId)
    .slice(0, number - 1)
    .map(({ id }) =>
      Map.groupBy(
        seatsIn(store, id).filter(({ playing }) => playing),
        ({ tableId }) => tableId,
      ),
    )
    .map((tables) => [...tables.values()].map((seats) => seats.map(({ playerId }) => playerId)))
}

function planSeating(
  referee: Referee,
  round: Row<'rounds'>,
  playerIds: number[],
  method: SeatingMethod,
): Seating {
  const { store } = referee
  const tournament = store.get('tournaments', round.tournamentId)
  const { tableSize } = tournament.arrangement
  if (tableSize === null || round.isFinal) return [playerIds]
  const entrants = store.all('entrants', { tournamentId: tournament.id })
  const byRank = standingsOf(referee, tournament).rows.map(({ playerId }) => playerId)
  return seatPlayers({
    playerIds: byRank.filter((id) => playerIds.includes(id)),
    tableSize,
    method,
    history: seatingsBefore(referee, round),
    teams: new Map(entrants.flatMap(({ playerId, team }) => (team === null ? [] : [[playerId, team]]))),
    random: Math.random,
  })
}

/** Makes a new round's tables, and gives the first. Whoever is away has a seat that they sit out. */
export function seatRound(referee: Referee, roundId: number, entrants: Row<'entrants'>[]): number {
  const round = referee.store.get('rounds', roundId)
  const { seating } = referee.store.get('tournaments', round.tournamentId).arrangement
  const present = entrants.filter(({ playing }) => playing).map(({ playerId }) => playerId)
  const tableIds = planSeating(referee, round, present, seating).map((playerIds, index) =>
    addTable(
      referee,
      roundId,
      entrants.filter(({ playerId, playing }) => (playing ? playerIds.includes(playerId) : index === 0)),
    ),
  )
  return tableIds[0]!
}

function moveHandIns(store: Store, from: { tableId: number; playerId?: number }, tableId: number): void {
  for (const table of ['uploads', 'sheets'] as const)
    for (const { id } of store.all(table, from)) store.update(table, id, { tableId })
}

/** A player's sheets go with them, and are read again for the new table's dice. */
export function moveSeat({ store }: Referee, seat: Row<'seats'>, tableId: number): void {
  if (seat.tableId === tableId) return
  store.update('seats', seat.id, { tableId, options: { ...seat.options, side: undefined } })
  moveHandIns(store, { tableId: seat.tableId, playerId: seat.playerId }, tableId)
}

export function addTableBeside(referee: Referee, { round, table }: TableRecord): number {
  const tableId = addTable(referee, round.id, [])
  if (round.sharedBoard) shareDice(referee, table, tableId)
  return tableId
}

/** Clears away the tables at which nobody plays any more, and lets the game settle the seats of the rest. */
export function tidyRoom(referee: Referee, roundId: number): void {
  const { store } = referee
  const open = loadTables(referee, roundId).filter(({ table }) => table.closedAt === null)
  const kept = open.filter(
    (record) => playingAt(record).length > 0 || record.sheets.length + record.uploads.length > 0,
  )
  const [first] = kept
  if (!first) return
  for (const { table, seats, tournament } of open.filter((record) => !kept.includes(record))) {
    for (const seat of seats) moveSeat(referee, seat, first.table.id)
    // A photo that was sent here may show sheets that lie at other tables now.
    moveHandIns(store, { tableId: table.id }, first.table.id)
    store.remove('tables', table.id)
    remark(referee, tournament.id, message('referee.tableCleared', { table: table.number }))
  }
  for (const record of kept) refereeGameOf(record.round.game).reseat?.(referee, record)
}

function applySeating(referee: Referee, tables: TableRecord[], seating: Seating): void {
  const [first] = tables
  if (!first) return
  const seats = tables.flatMap((record) => record.seats)
  seating.forEach((playerIds, index) => {
    const tableId = tables[index]?.table.id ?? addTableBeside(referee, first)
    for (const seat of seats) if (playerIds.includes(seat.playerId)) moveSeat(referee, seat, tableId)
  })
  tidyRoom(referee, first.round.id)
}

const waitingTables = (referee: Referee, roundId: number): TableRecord[] =>
  loadTables(referee, roundId).filter((record) => !hasBegun(record))

/** No table is overfull, and no team that would fit one is parted. */
function suitsTeams(tables: TableRecord[], tableSize: number): boolean {
  const seats = tables.flatMap((record) => playersAt(record).map((player) => ({ ...player, record })))
  const teams = [...Map.groupBy(seats, ({ id, team }) => team ?? id).values()]
  return (
    tables.every((record) => playingAt(record).length <= tableSize) &&
    teams.every((team) => team.length > tableSize || team.every(({ record }) => record === team[0]!.record))
  )
}

/** After someone has come or gone: evens out the tables that have not begun, with as few moves as it can. */
export function evenTables(referee: Referee, roundId: number): void {
  const waiting = waitingTables(referee, roundId)
  const [first] = waiting
  const tableSize = first?.tournament.arrangement.tableSize
  if (!first || !tableSize || first.round.isFinal) return tidyRoom(referee, roundId)
  const seating = waiting.map(playingAt)
  if (first.tournament.arrangement.seating !== 'teams')
    applySeating(referee, waiting, evenOut(seating, seating.flat(), tableSize))
  // Evening out would part teammates, so their tables stay as they are while they can.
  else if (suitsTeams(waiting, tableSize)) applySeating(referee, waiting, withoutLonePlayers(seating))
  else seatAfresh(referee, roundId, 'teams')
  tellMoves(referee, waiting)
}

/** Part of a step that took a player from this table. It may have been cleared away since. */
export function tellIfLeftAlone(referee: Referee, tableId: number): void {
  if (!hasTable(referee.store, tableId)) return
  const record = loadTable(referee, tableId)
  if (record.table.closedAt === null) tellIfAlone(referee, record, playersAt(record))
}

/** The game master did not ask for these moves, and must tell the players. */
function tellMoves(referee: Referee, before: TableRecord[]): void {
  const { store } = referee
  const moved = before
    .flatMap(({ seats }) => seats.filter(({ playing }) => playing))
    .map((seat) => ({ ...seat, now: store.get('seats', seat.id).tableId }))
    .filter(({ tableId, now }) => now !== tableId)
  for (const [tableId, seats] of Map.groupBy(moved, ({ now }) => now)) {
    const { tournament, table } = loadTable(referee, tableId)
    const facts = { names: seats.map(({ name }) => name), count: seats.length, table: table.number }
    remark(referee, tournament.id, message('referee.playersMoved', facts))
  }
}

/** Seats the tables that have not begun afresh, because a setting has changed. */
export function seatAfreshAndTell(referee: Referee, roundId: number, method: SeatingMethod): void {
  const before = waitingTables(referee, roundId)
  if (seatAfresh(referee, roundId, method)) tellMoves(referee, before)
}

/** Seats the tables that have not begun afresh. False if there are none. */
export function seatAfresh(referee: Referee, roundId: number, method: SeatingMethod): boolean {
  const waiting = waitingTables(referee, roundId)
  const [first] = waiting
  if (first)
    applySeating(referee, waiting, planSeating(referee, first.round, waiting.flatMap(playingAt), method))
  return first !== undefined
}

/** Refuses more players than the tournament's tables can seat. */
export function checkPlaces({ store }: Referee, tournamentId: number): void {
  const playing = store.all('entrants', { tournamentId, playing: true }).length
  if (playing > limits.playersInRoom)
    throw new InputError(message('referee.tournamentIsFull', { most: limits.playersInRoom }))
  if (playing > limits.players && store.get('tournaments', tournamentId).arrangement.tableSize === null)
    throw new InputError(message('referee.needsSeveralTables', { most: limits.players }))
}

/** A round shares its board only if no table has begun with dice of its own. Says whether the round follows. */
function followSharedBoard(referee: Referee, roundId: number, sharedBoard: boolean): boolean {
  const tables = loadTables(referee, roundId)
  const begun = tables.filter(hasBegun).map(({ table }) => table)
  if (tables.some(({ table }) => table.closedAt !== null) || (sharedBoard && !haveSameDice(begun)))
    return false
  referee.store.update('rounds', roundId, { sharedBoard })
  const dealt = [...begun, ...tables.map(({ table }) => table)].find(({ setup }) => setup)
  if (!sharedBoard || !dealt) return true
  for (const record of tables)
    if (!hasBegun(record) || !record.table.setup) shareDice(referee, dealt, record.table.id)
  return true
}

/** Brings the latest round into line with a new arrangement, and says whether all of it could follow. */
export function rearrange(referee: Referee, tournamentId: number, before: Arrangement): boolean {
  const { tableSize, seating, sharedBoard } = referee.store.get('tournaments', tournamentId).arrangement
  const { id } = roundsOf(referee.store, tournamentId).at(-1)!
  checkPlaces(referee, tournamentId)
  const isReseated = tableSize !== before.tableSize || seating !== before.seating
  const isTooLate = isReseated && loadTables(referee, id).some(hasBegun)
  if (isReseated) seatAfreshAndTell(referee, id, seating)
  return (sharedBoard === before.sharedBoard || followSharedBoard(referee, id, sharedBoard)) && !isTooLate
}

/** At the smallest table that has not begun, or else that is open, but with teammates where those sit together. A final takes nobody new. */
export function seatLatecomer(referee: Referee, roundId: number, entrant: Row<'entrants'>): void {
  const open = loadTables(referee, roundId).filter(
    ({ round, table }) => table.closedAt === null && !round.isFinal,
  )
  const seatsTeammates = (record: TableRecord): boolean =>
    record.tournament.arrangement.seating === 'teams' &&
    playersAt(record).some(({ team }) => team === entrant.team)
  const [best] = ranked(open, (record) => [
    -Number(hasBegun(record)),
    Number(seatsTeammates(record)),
    -playingAt(record).length,
  ])
  if (!best) return
  const seat = seatsIn(referee.store, roundId).find(({ playerId }) => playerId === entrant.playerId)
  if (!seat) seatEntrant(referee, best.table.id, entrant)
  else if (!seat.playing) {
    moveSeat(referee, seat, best.table.id)
    referee.store.update('seats', seat.id, { playing: true })
  }
  evenTables(referee, roundId)
}
