import { gameOf } from '../../../shared/games/registry.ts'
import type { SeatRecord } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { resultOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, loadTable } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'
import type { Box } from '../../../shared/reading.ts'
import type { RoundResult } from '../../../shared/verdicts/verdict.ts'

export interface EntryView extends Pick<Row<'entries'>, 'id' | 'text' | 'state'> {
  box: Box | null
  /** The reader's guesses, best first. */
  guesses: string[]
  looksCrossedOut: boolean
}

export type SheetView = Pick<
  Row<'sheets'>,
  'id' | 'playerId' | 'label' | 'photo' | 'status' | 'message' | 'heading'
> & {
  entries: EntryView[]
}

export interface TableView extends Omit<Row<'tables'>, 'houseWords' | 'scores' | 'result'> {
  round: Row<'rounds'>
  /** About a board that the edition's dice cannot show. */
  warning: string | null
  seats: SeatRecord[]
  sheets: SheetView[]
  result: RoundResult | null
  /** Why there is no result. */
  problem: string | null
}

const viewEntry = ({ id, text, state, reading }: Row<'entries'>): EntryView => ({
  id,
  text,
  state,
  box: reading?.box ?? null,
  guesses: reading ? [reading.text, ...reading.alternatives].filter(Boolean) : [],
  looksCrossedOut: reading?.crossedOut ?? false,
})

export function viewTable(referee: Referee, tableId: number): TableView {
  const record = loadTable(referee, tableId)
  const { id, roundId, number, closedAt, provisional, setup, tray } = record.table
  let result: RoundResult | null = null
  const problem = problemOf(() => (result = resultOf(referee, record)))
  return {
    ...{ id, roundId, number, closedAt, provisional, setup, tray },
    round: record.round,
    warning: (setup && gameOf(setup).setupWarning?.(setup)) ?? null,
    seats: record.seats,
    sheets: record.sheets.map(({ id, playerId, label, photo, status, message, heading }) => ({
      ...{ id, playerId, label, photo, status, message, heading },
      entries: entriesOf(referee, id).map(viewEntry),
    })),
    result,
    problem,
  }
}
