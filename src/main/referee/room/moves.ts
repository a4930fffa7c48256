import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { message } from '../../../shared/messages/message.ts'
import type { SeatRecord } from '../../ledger/queries/play.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable, loadTables, type TableRecord } from '../core/table-record.ts'
import { write } from '../core/write.ts'
import { refereeGameOf } from '../games/registry.ts'
import { entrantOf } from '../players/names.ts'
import {
  addTableBeside,
  checkPlaces,
  evenTables,
  hasBegun,
  moveSeat,
  playingAt,
  seatLatecomer,
  tellIfLeftAlone,
  tidyRoom,
} from './seating.ts'

/** Someone who had left, or was to sit the round out, is here after all. */
export function seatArrival(referee: Referee, roundId: number, playerId: number): void {
  const { store } = referee
  const { tournamentId } = store.get('rounds', roundId)
  const entrant = entrantOf(referee, tournamentId, playerId)
  write(referee, { step: message('steps.seat', { name: store.get('players', playerId).name }) }, () => {
    store.update('entrants', entrant.id, { playing: true })
    checkPlaces(referee, tournamentId)
    seatLatecomer(referee, roundId, { ...entrant, playing: true })
  })
}

/** To a table, to a new one where `tableId` is null, or in exchange for another player. */
export type Move = { playerId: number } & ({ tableId: number | null } | { swapWith: number })

export function movePlayer(referee: Referee, roundId: number, move: Move): void {
  const { store } = referee
  const tables = loadTables(referee, roundId)
  function checkOpen(record: TableRecord | undefined): TableRecord {
    if (!record) throw new InputError(message('referee.notInRound'))
    if (record.table.closedAt !== null)
      throw new InputError(message('referee.tableIsClosed', { table: record.table.number }))
    return record
  }
  function placeOfPlayer(id: number): [TableRecord, SeatRecord] {
    const record = checkOpen(tables.find((each) => playingAt(each).includes(id)))
    return [record, record.seats.find(({ playerId }) => playerId === id)!]
  }

  const [from, seat] = placeOfPlayer(move.playerId)
  write(referee, { step: message('steps.move', { name: seat.name }) }, () => {
    if ('swapWith' in move) {
      const [, other] = placeOfPlayer(move.swapWith)
      moveSeat(referee, seat, other.tableId)
      moveSeat(referee, other, seat.tableId)
    } else if (move.tableId === null) moveSeat(referee, seat, addTableBeside(referee, from))
    else moveSeat(referee, seat, checkOpen(tables.find(({ table }) => table.id === move.tableId)).table.id)
    const { tableId } = store.get('seats', seat.id)
    if (playingAt(loadTable(referee, tableId)).length > limits.players)
      throw new InputError(message('referee.tableIsFull', { most: limits.players }))
    tidyRoom(referee, roundId)
    tellIfLeftAlone(referee, from.table.id)
  })
}

export function setSitting(referee: Referee, tableId: number, playerId: number, playing: boolean): void {
  const record = loadTable(referee, tableId)
  const { seats, sheets, uploads } = record
  const seat = seats.find((candidate) => candidate.playerId === playerId)
  if (!seat) throw new InputError(message('referee.hadNotJoined'))
  const { name } = seat
  const step = playing ? message('steps.seat', { name }) : message('steps.sitOut', { name })
  write(referee, { step }, () => {
    if (!playing && [...sheets, ...uploads].some((sheet) => sheet.playerId === playerId)) {
      throw new InputError(message('referee.hasHandedIn', { name: seat.name }))
    }
    if (!playing && !seats.some((other) => other.playing && other !== seat)) {
      throw new InputError(message('referee.tableNeedsPlayer'))
    }
    referee.store.update('seats', seat.id, { playing })
    refereeGameOf(record.round.game).reseat?.(referee, record)
    if (!hasBegun(record)) evenTables(referee, record.round.id)
    if (!playing) tellIfLeftAlone(referee, tableId)
  })
}
