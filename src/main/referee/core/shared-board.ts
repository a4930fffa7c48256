import { isDeepStrictEqual } from 'node:util'
import { tablesOf } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import type { Referee } from './referee.ts'

/** What tables that share a board have in common. Who finished first is each table's own. */
function diceOf({ setup, tray, shaken }: Row<'tables'>): Pick<Row<'tables'>, 'setup' | 'tray' | 'shaken'> {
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

/** After a change at one table of a round that shares its board, gives the others the same dice. */
export function spreadDice(referee: Referee, before: Row<'tables'>): void {
  const table = referee.store.get('tables', before.id)
  if (isDeepStrictEqual(diceOf(table), diceOf(before))) return
  for (const { id } of tablesOf(referee.store, table.roundId)) shareDice(referee, table, id)
}
