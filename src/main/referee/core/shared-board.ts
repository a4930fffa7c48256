import { isDeepStrictEqual } from 'node:util'
import { tablesOf } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import type { Referee } from './referee.ts'
import type { TableRecord } from './table-record.ts'

type Dice = Pick<Row<'tables'>, 'setup' | 'tray' | 'shaken'>

/** What tables that share a board have in common. Who finished first is each table's own. */
function diceOf({ setup, tray, shaken }: Row<'tables'>): Dice {
  return { setup: setup && { ...setup, ...{ firstToFinish: undefined } }, tray, shaken }
}

export function shareDice({ store }: Referee, from: Row<'tables'>, tableId: number): void {
  const { setup, ...dice } = diceOf(from)
  const own = store.get('tables', tableId).setup
  const firstToFinish = own && gameOf(own).fieldsOf(own).firstToFinish
  store.update('tables', tableId, {
    ...dice,
    setup: setup && { ...setup, ...(firstToFinish && { firstToFinish }) },
  })
}

function spreadDice(referee: Referee, before: Row<'tables'>): void {
  const table = referee.store.get('tables', before.id)
  if (isDeepStrictEqual(diceOf(table), diceOf(before))) return
  for (const { id } of tablesOf(referee.store, table.roundId)) shareDice(referee, table, id)
}

/** Part of a step: the one way to change a table's dice, which in a round that shares its board are every table's. */
export function setDice(referee: Referee, { round, table }: TableRecord, dice: Partial<Dice>): void {
  const before = referee.store.get('tables', table.id)
  referee.store.update('tables', table.id, dice)
  if (round.sharedBoard) spreadDice(referee, before)
}

export const haveSameDice = (tables: Row<'tables'>[]): boolean =>
  new Set(tables.flatMap((table) => (table.setup ? JSON.stringify(diceOf(table).setup) : []))).size <= 1
