import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { millisecondsLeft, nextTimer } from '../../../shared/tournament/timer.ts'
import { tablesOf } from '../../ledger/queries/play.ts'
import { resultOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable, playersAt, type TableRecord } from '../core/table-record.ts'
import { noStep, write } from '../core/write.ts'

/** A list on a phone is in from its first word, so a table can look finished while its players still have time. */
function checkNobodyTypes(record: TableRecord): void {
  const {
    round: { timer, rules },
    sheets,
  } = record
  const names = playersAt(record)
    .filter(({ id }) => sheets.some(({ playerId, typedOn }) => playerId === id && typedOn))
    .filter(({ extraSeconds }) => millisecondsLeft(timer, rules.seconds, Date.now(), extraSeconds) > 0)
    .map(({ name }) => name)
  if (timer.state !== 'ready' && record.table.reveal === 'waiting' && names.length > 0)
    throw new InputError(message('phones.stillTyping', { count: names.length, names }))
}

/**
 * What people have seen stays seen, so this is never part of a step. The timer stops when no table is still writing.
 * A room sits through no reveals: they would take too long, and give words away to tables that still play.
 */
export function beginReveal(referee: Referee, record: TableRecord): void {
  const { store } = referee
  const { id, timer, rules } = record.round
  const { table } = record
  checkNobodyTypes(record)
  const isAlone = tablesOf(store, id).length === 1
  write(referee, noStep, () => {
    if (table.reveal === 'waiting' || !isAlone)
      store.update('tables', table.id, { reveal: isAlone ? 'playing' : 'over', revealedAt: Date.now() })
    if (timer.state === 'running' && tablesOf(store, id).every(({ reveal }) => reveal !== 'waiting'))
      store.update('rounds', id, { timer: nextTimer(timer, 'finish', rules.seconds, Date.now()) })
  })
}

/** Part of a write. With nothing left to reveal, an open table is being played again. */
export function replayIfEmpty(referee: Referee, tableId: number): void {
  const { table, sheets } = loadTable(referee, tableId)
  if (table.closedAt === null && sheets.length === 0)
    referee.store.update('tables', tableId, { reveal: 'waiting' })
}

/** Every window plays it from now. It is a show and no decision, so there is nothing to undo. */
export function startReveal(referee: Referee, tableId: number): void {
  const record = loadTable(referee, tableId)
  if (record.table.reveal !== 'waiting') return
  if (resultOf(referee, record).players.every(({ entries }) => entries.length === 0))
    throw new InputError(message('referee.nothingHandedIn'))
  beginReveal(referee, record)
}

/** Whichever window gets there first, or is told to skip, ends it for all. */
export function endReveal(referee: Referee, tableId: number): void {
  if (referee.store.get('tables', tableId).reveal !== 'playing') return
  write(referee, noStep, () => referee.store.update('tables', tableId, { reveal: 'over' }))
}
