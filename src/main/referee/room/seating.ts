import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import type { Arrangement, SeatingMethod } from '../../../shared/tournament/arrangement.ts'
import type { Seating } from '../../../shared/tournament/new-opponents.ts'
import { evenOut, seatPlayers } from '../../../shared/tournament/seating.ts'
import { ranked } from '../../../shared/tournament/standings.ts'
import { roundsOf, seatsIn } from '../../ledger/queries/play.ts'
import type { SeatRecord } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { edit, editTable } from '../core/edit.ts'
import type { Referee } from '../core/referee.ts'
import { shareDice } from '../core/shared-board.ts'
import type { TableRecord } from '../core/table-record.ts'
import { loadTable, loadTables, playersAt } from '../core/table-record.ts'
import { refereeGameOf } from '../games/registry.ts'
import { entrantOf } from '../players/names.ts'
import { addTable, seatEntrant } from '../table/tables.ts'
import { standingsOf } from '../tournament/tournament-view.ts'

const playingAt = (record: TableRecord): number[] => playersAt(record).map(({ id }) => id)

export const hasBegun = ({ round, table, sheets }: TableRecord): boolean =>
  round.timer.state !== 'ready' || sheets.length > 0 || table.closedAt !== null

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

/** A player's sheets go with them, and are read again for the new table's dice. */
function moveSeat({ store }: Referee, seat: Row<'seats'>, tableId: number): void {
  if (seat.tableId === tableId) return
  store.update('seats', seat.id, { tableId, options: { ...seat.options, side: undefined } })
  for (const { id } of store.all('sheets', { tableId: seat.tableId, playerId: seat.playerId }))
    store.update('sheets', id, { tableId })
}

function addTableBeside(referee: Referee, { tournament, round, table }: TableRecord): number {
  const tableId = addTable(referee, round.id, [])
  if (tournament.arrangement.sharedBoard) shareDice(referee, table, tableId)
  return tableId
}

/** Clears away the tables at which nobody plays any more, and lets the game settle the seats of the rest. */
function tidyRoom(referee: Referee, roundId: number): void {
  const { store } = referee
  const open = loadTables(referee, roundId).filter(({ table }) => table.closedAt === null)
  const kept = open.filter((record) => playingAt(record).length > 0 || record.sheets.length > 0)
  const [first] = kept
  if (!first) return
  for (const { table, seats } of open.filter((record) => !kept.includes(record))) {
    for (const seat of seats) moveSeat(referee, seat, first.table.id)
    store.remove('tables', table.id)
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

/** After someone has come or gone: evens out the tables that have not begun, with as few moves as it can. */
export function evenTables(referee: Referee, roundId: number): void {
  const waiting = waitingTables(referee, roundId)
  const [first] = waiting
  const tableSize = first?.tournament.arrangement.tableSize
  if (!first || !tableSize || first.round.isFinal) return tidyRoom(referee, roundId)
  const seating = waiting.map(playingAt)
  applySeating(referee, waiting, evenOut(seating, seating.flat(), tableSize))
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
    throw new InputError(`A tournament takes ${limits.playersInRoom} players at most.`)
  if (playing > limits.players && store.get('tournaments', tournamentId).arrangement.tableSize === null)
    throw new InputError(`A table seats ${limits.players} players at most. Choose several tables.`)
}

/** Brings the latest round's tables that have not begun into line with a new arrangement. */
export function rearrange(referee: Referee, tournamentId: number, before: Arrangement): void {
  const { tableSize, seating, sharedBoard } = referee.store.get('tournaments', tournamentId).arrangement
  const round = roundsOf(referee.store, tournamentId).at(-1)
  checkPlaces(referee, tournamentId)
  if (!round) return
  if (tableSize !== before.tableSize || seating !== before.seating) seatAfresh(referee, round.id, seating)
  if (!sharedBoard || before.sharedBoard) return
  const dealt = loadTables(referee, round.id).find(({ table }) => table.setup)
  for (const { table } of waitingTables(referee, round.id))
    if (dealt) shareDice(referee, dealt.table, table.id)
}

/** At the smallest table that has not begun, or else at the smallest that is open. A final takes nobody new. */
export function seatLatecomer(referee: Referee, roundId: number, entrant: Row<'entrants'>): void {
  const open = loadTables(referee, roundId).filter(
    ({ round, table }) => table.closedAt === null && !round.isFinal,
  )
  const [best] = ranked(open, (record) => [-Number(hasBegun(record)), -playingAt(record).length])
  if (!best) return
  const seat = seatsIn(referee.store, roundId).find(({ playerId }) => playerId === entrant.playerId)
  if (!seat) seatEntrant(referee, best.table.id, entrant)
  else if (!seat.playing) {
    moveSeat(referee, seat, best.table.id)
    referee.store.update('seats', seat.id, { playing: true })
  }
  evenTables(referee, roundId)
}

function editRoom(referee: Referee, roundId: number, label: string, work: () => void): void {
  edit(referee, { tournamentId: referee.store.get('rounds', roundId).tournamentId, roundId }, label, work)
}

/** Someone who had left, or was to sit the round out, is here after all. */
export function seatArrival(referee: Referee, roundId: number, playerId: number): void {
  const { store } = referee
  const { tournamentId } = store.get('rounds', roundId)
  const entrant = entrantOf(referee, tournamentId, playerId)
  editRoom(referee, roundId, `Seat ${store.get('players', playerId).name}`, () => {
    store.update('entrants', entrant.id, { playing: true })
    checkPlaces(referee, tournamentId)
    seatLatecomer(referee, roundId, { ...entrant, playing: true })
  })
}

export function reseat(referee: Referee, roundId: number, method: SeatingMethod): void {
  editRoom(referee, roundId, 'Seat everyone again', () => {
    if (!seatAfresh(referee, roundId, method))
      throw new InputError('Every table has begun. Move players one by one instead.')
  })
}

/** To a table, to a new one where `tableId` is null, or in exchange for another player. */
export type Move = { playerId: number } & ({ tableId: number | null } | { swapWith: number })

export function movePlayer(referee: Referee, roundId: number, move: Move): void {
  const { store } = referee
  const tables = loadTables(referee, roundId)
  function checkOpen(record: TableRecord | undefined): TableRecord {
    if (!record) throw new InputError('That player or table is not in this round.')
    if (record.table.closedAt !== null)
      throw new InputError(`Table ${record.table.number} is closed, so nobody can leave or join it.`)
    return record
  }
  function placeOfPlayer(id: number): [TableRecord, SeatRecord] {
    const record = checkOpen(tables.find((each) => playingAt(each).includes(id)))
    return [record, record.seats.find(({ playerId }) => playerId === id)!]
  }

  const [from, seat] = placeOfPlayer(move.playerId)
  editRoom(referee, roundId, `Move ${seat.name}`, () => {
    if ('swapWith' in move) {
      const [, other] = placeOfPlayer(move.swapWith)
      moveSeat(referee, seat, other.tableId)
      moveSeat(referee, other, seat.tableId)
    } else if (move.tableId === null) moveSeat(referee, seat, addTableBeside(referee, from))
    else moveSeat(referee, seat, checkOpen(tables.find(({ table }) => table.id === move.tableId)).table.id)
    const { tableId } = store.get('seats', seat.id)
    if (playingAt(loadTable(referee, tableId)).length > limits.players)
      throw new InputError(`A table seats ${limits.players} players at most.`)
    tidyRoom(referee, roundId)
  })
}

export function setSitting(referee: Referee, tableId: number, playerId: number, playing: boolean): void {
  editTable(referee, tableId, playing ? 'Seat a player' : 'Sit a player out', (record) => {
    const { seats, sheets } = record
    const seat = seats.find((candidate) => candidate.playerId === playerId)
    if (!seat) throw new InputError('That player had not joined when this round was played.')
    if (!playing && sheets.some((sheet) => sheet.playerId === playerId)) {
      throw new InputError(`${seat.name} has handed in a sheet. Remove it first.`)
    }
    if (!playing && !seats.some((other) => other.playing && other !== seat)) {
      throw new InputError('A table needs at least one player.')
    }
    referee.store.update('seats', seat.id, { playing })
    refereeGameOf(record.round.game).reseat?.(referee, record)
    if (!hasBegun(record)) evenTables(referee, record.round.id)
  })
}
