import { InputError } from '../../../shared/input-error.ts'
import { nextTimer } from '../../../shared/tournament/timer.ts'
import { tablesOf } from '../../ledger/queries/play.ts'
import { resultOf } from '../core/judging.ts'
import { write } from '../core/referee.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable, type TableRecord } from '../core/table-record.ts'

/**
 * Part of another change. The timer stops when no table is still writing. A room sits through no reveals: they would
 * take too long, and give words away to tables that still play.
 */
export function beginReveal({ store }: Referee, { table, round: { id, timer, rules } }: TableRecord): void {
  const isAlone = tablesOf(store, id).length === 1
  if (table.reveal === 'waiting' || !isAlone)
    store.update('tables', table.id, { reveal: isAlone ? 'playing' : 'over' })
  if (timer.state === 'running' && tablesOf(store, id).every(({ reveal }) => reveal !== 'waiting'))
    store.update('rounds', id, { timer: nextTimer(timer, 'finish', rules.seconds, Date.now()) })
}

/** Every window plays it from now. It is a show and no decision, so there is nothing to undo. */
export function startReveal(referee: Referee, tableId: number): void {
  const record = loadTable(referee, tableId)
  if (record.table.reveal !== 'waiting') return
  if (resultOf(referee, record).players.every(({ entries }) => entries.length === 0))
    throw new InputError('Nothing has been handed in yet.')
  write(referee, () => beginReveal(referee, record))
}

/** Whichever window gets there first, or is told to skip, ends it for all. */
export function endReveal(referee: Referee, tableId: number): void {
  if (referee.store.get('tables', tableId).reveal !== 'playing') return
  write(referee, () => referee.store.update('tables', tableId, { reveal: 'over' }))
}
