import { InputError } from '../../../../shared/input-error.ts'
import { message } from '../../../../shared/messages/message.ts'
import type { Referee } from '../../core/referee.ts'
import { loadTable } from '../../core/table-record.ts'
import { rollKeys, setTargets } from './setup.ts'

const usualDigits = 2

/** The one number that a table's game needs besides its grid. Null rolls it, or each player's. */
export function setKey(referee: Referee, tableId: number, key: number | null): void {
  const { game } = loadTable(referee, tableId).round
  if (key === null) rollKeys(referee, tableId, usualDigits)
  else if (game === 'key-number') setTargets(referee, tableId, { key })
  else if (game === 'longest-row') setTargets(referee, tableId, { start: key })
  else throw new InputError(message('phones.keysOnLaptop'))
}
