import { tablesOf, undoneSteps } from '../../ledger/queries/play.ts'
import type { StepSummary } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { followUpWrites } from './follow-up.ts'
import type { Referee } from './referee.ts'
import { touchedTables, write } from './referee.ts'
import { spreadDice } from './shared-board.ts'
import type { TableRecord } from './table-record.ts'
import { loadTable } from './table-record.ts'

/** Where a step was taken: at a table, in a round's room, in a tournament, or with none of them on the house words. */
export type StepPlace = Partial<Pick<Row<'steps'>, 'tournamentId' | 'roundId' | 'tableId'>>

/** Runs a change, then follows up whatever it reaches. */
export function change(referee: Referee, work: () => void): void {
  const { touched } = referee.store
  write(referee, () => {
    const start = touched.length
    work()
    followUpWrites(referee, touched.slice(start))
  })
}

/** Tables that play side by side each have their own undo. A lone table shares its tournament's. */
export function ownUndoOf({ store }: Referee, { roundId, tableId }: StepPlace): number | undefined {
  return roundId && tableId && tablesOf(store, roundId).length > 1 ? tableId : undefined
}

export const isAt = (tableId: number | undefined, step: StepSummary): boolean =>
  tableId === undefined || (step.tableId ?? tableId) === tableId

/** The game master's change, as one step that can be undone. */
export function edit(referee: Referee, place: StepPlace, label: string, work: () => void): void {
  const { store } = referee
  const { tournamentId = null, roundId = null } = place
  change(referee, () => {
    const changes = store.record(work)
    if (changes.length === 0) return
    // One that spills over to other tables, as a shared board does, is a step on the whole room.
    const isAtOneTable = [...touchedTables(store, store.touched)].every((id) => id === place.tableId)
    const tableId = isAtOneTable ? (place.tableId ?? null) : null
    const own = ownUndoOf(referee, { roundId, tableId })
    for (const step of undoneSteps(store, tournamentId)) if (isAt(own, step)) store.remove('steps', step.id)
    store.insert('steps', { tournamentId, roundId, tableId, label, changes, undone: false })
  })
}

export const placeOf = ({ round, table }: TableRecord): StepPlace => ({
  tournamentId: round.tournamentId,
  roundId: round.id,
  tableId: table.id,
})

export function editTable(
  referee: Referee,
  tableId: number,
  label: string,
  work: (record: TableRecord) => void,
): void {
  const record = loadTable(referee, tableId)
  edit(referee, placeOf(record), label, () => {
    work(record)
    if (record.tournament.arrangement.sharedBoard) spreadDice(referee, record.table)
  })
}
