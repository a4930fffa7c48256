import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import type { SeatOptions } from '../../../shared/round.ts'
import { tablesOf } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { summaryOf } from '../core/follow-up.ts'
import { houseWordsOf, resultOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { hasDoubtfulDice, hasHandedIn, hasPendingSheets, loadTable, playersAt } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import { remark, write } from '../core/write.ts'
import { beginReveal } from './reveal.ts'

export const handicapsOf = ({ minLength, extraSeconds, keepsShared }: Row<'entrants'>): SeatOptions => ({
  minLength: minLength ?? undefined,
  extraSeconds: extraSeconds ?? undefined,
  keepsShared: keepsShared || undefined,
})

export function seatEntrant({ store }: Referee, tableId: number, entrant: Row<'entrants'>): void {
  const options: SeatOptions = { ...handicapsOf(entrant), team: entrant.team ?? undefined }
  store.insert('seats', { tableId, playerId: entrant.playerId, playing: entrant.playing, options })
}

export function addTable(referee: Referee, roundId: number, entrants: Row<'entrants'>[]): number {
  const { store } = referee
  const { tournamentId, number } = store.get('rounds', roundId)
  const roundBefore = store.find('rounds', { tournamentId, number: number - 1 })
  const previous = roundBefore && tablesOf(store, roundBefore.id)[0]
  const tableId = store.insert('tables', {
    roundId,
    number: (tablesOf(store, roundId).at(-1)?.number ?? 0) + 1,
    ...{
      closedAt: null,
      ...summaryOf(null),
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

/** Part of a write. In a room, a player with no opponent earns no place, so the game master may want to move them. */
export function tellIfAlone(
  referee: Referee,
  { round, table }: TableRecord,
  players: { name: string }[],
): void {
  const [only, other] = players
  if (!only || other || tablesOf(referee.store, round.id).length === 1) return
  remark(
    referee,
    round.tournamentId,
    message('referee.aloneAtTable', { name: only.name, table: table.number }),
  )
}

export function markClosed(referee: Referee, record: TableRecord): void {
  const { store } = referee
  const tableId = record.table.id
  store.update('tables', tableId, { houseWords: houseWordsOf(referee, record), closedAt: Date.now() })
  beginReveal(referee, record)
  tellIfAlone(
    referee,
    record,
    playersAt(record).filter(({ id }) => hasHandedIn(record, id)),
  )
}

/** `provisionally` is the deliberate choice to close over what is still unsure. */
export function closeTable(referee: Referee, tableId: number, provisionally = false): void {
  const record = loadTable(referee, tableId)
  write(referee, { step: message('steps.closeRound') }, () => {
    if (record.table.closedAt !== null) return
    const { provisional } = resultOf(referee, record)
    if (!provisionally && provisional) throw new InputError(message('referee.entriesStillUnsure'))
    if (!provisionally && hasDoubtfulDice(record)) throw new InputError(message('referee.dieStillUnsure'))
    if (!provisionally && hasPendingSheets(record)) {
      throw new InputError(message('referee.sheetStillPending'))
    }
    markClosed(referee, record)
  })
}
