import { boardWarning } from '../../../shared/games/boggle/editions.ts'
import type { Row } from '../../ledger/rows.ts'
import { nextStep } from '../core/edit.ts'
import { resultOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, loadRound } from '../core/table-record.ts'
import type { SeatRecord } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'
import type { Box } from '../../../shared/reading.ts'
import type { Setup } from '../../../shared/round.ts'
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

export interface RoundView extends Row<'rounds'> {
  setup: Setup | null
  /** About a board that the edition's dice cannot show. */
  warning: string | null
  seats: SeatRecord[]
  sheets: SheetView[]
  result: RoundResult | null
  /** Why there is no result. */
  problem: string | null
  undo: string | null
  redo: string | null
}

const viewEntry = ({ id, text, state, reading }: Row<'entries'>): EntryView => ({
  id,
  text,
  state,
  box: reading?.box ?? null,
  guesses: reading ? [reading.text, ...reading.alternatives].filter(Boolean) : [],
  looksCrossedOut: reading?.crossedOut ?? false,
})

export function viewRound(referee: Referee, roundId: number): RoundView {
  const record = loadRound(referee, roundId)
  const { setup } = record.table
  let result: RoundResult | null = null
  const problem = problemOf(() => (result = resultOf(referee, record)))
  return {
    ...record.round,
    setup,
    warning: (setup?.game === 'boggle' && boardWarning(setup)) || null,
    seats: record.seats,
    sheets: record.sheets.map(({ id, playerId, label, photo, status, message, heading }) => ({
      ...{ id, playerId, label, photo, status, message, heading },
      entries: entriesOf(referee, id).map(viewEntry),
    })),
    result,
    problem,
    undo: nextStep(referee, roundId, 'undo')?.label ?? null,
    redo: nextStep(referee, roundId, 'redo')?.label ?? null,
  }
}
