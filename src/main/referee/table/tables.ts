import { InputError } from '../../../shared/input-error.ts'
import type { SeatOptions } from '../../../shared/round.ts'
import { nextTimer } from '../../../shared/tournament/timer.ts'
import { tablesOf } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { editTable } from '../core/edit.ts'
import { houseWordsOf, resultOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { hasDoubtfulDice, isPending } from '../core/table-record.ts'
import { refereeGameOf } from '../games/registry.ts'

export function seatEntrant({ store }: Referee, tableId: number, entrant: Row<'entrants'>): void {
  const options: SeatOptions = entrant.minLength === null ? {} : { minLength: entrant.minLength }
  store.insert('seats', { tableId, playerId: entrant.playerId, playing: entrant.playing, options })
}

export function addTable(referee: Referee, roundId: number, entrants: Row<'entrants'>[]): number {
  const { store } = referee
  const { tournamentId, number } = store.get('rounds', roundId)
  const roundBefore = store.find('rounds', { tournamentId, number: number - 1 })
  const previous = roundBefore && tablesOf(store, roundBefore.id)[0]
  const tableId = store.insert('tables', {
    roundId,
    number: tablesOf(store, roundId).length + 1,
    ...{
      closedAt: null,
      scores: null,
      provisional: false,
      setup: null,
      tray: null,
      houseWords: null,
      result: null,
    },
    ...{ reveal: 'waiting', shaken: false, checkEverything: previous?.checkEverything ?? false },
  })
  for (const entrant of entrants) seatEntrant(referee, tableId, entrant)
  return tableId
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
      throw new InputError('A round needs at least one player.')
    }
    referee.store.update('seats', seat.id, { playing })
    refereeGameOf(record.round.game).reseat?.(referee, record)
  })
}

/** `provisionally` is the deliberate choice to close over what is still unsure. */
export function closeTable(referee: Referee, tableId: number, provisionally = false): void {
  const { store } = referee
  editTable(referee, tableId, 'Close the round', (record) => {
    if (record.table.closedAt !== null) return
    const { provisional } = resultOf(referee, record)
    if (!provisionally && provisional)
      throw new InputError('Some entries are still unsure. Review them first.')
    if (!provisionally && hasDoubtfulDice(record))
      throw new InputError('A die in the photo is still unsure. Check it first.')
    if (!provisionally && record.sheets.some(isPending)) {
      throw new InputError('A sheet is still unread or has no player. See to it first.')
    }
    store.update('tables', tableId, { houseWords: houseWordsOf(referee, record), closedAt: Date.now() })
    if (record.table.reveal === 'waiting') store.update('tables', tableId, { reveal: 'playing' })
    const { id, timer, rules } = record.round
    if (timer.state === 'running' && tablesOf(store, id).every(({ closedAt }) => closedAt !== null))
      store.update('rounds', id, { timer: nextTimer(timer, 'finish', rules.seconds, Date.now()) })
  })
}
