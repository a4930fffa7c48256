import { holdSameInk } from '../../../shared/box.ts'
import type { SheetRecord } from '../../ledger/queries/sheets.ts'
import type { Touch } from '../../ledger/touch.ts'
import type { Referee } from './referee.ts'
import { entriesOf, isListed } from './table-record.ts'

/**
 * Whether what the reader said of a photo no longer holds. It was read for other dice than `key`'s, or the history has
 * `putBack` something older: its job, or ink that has since been read into another entry.
 */
export function isOutOfDate(referee: Referee, sheet: SheetRecord, key: string, putBack: Touch[]): boolean {
  if (!sheet.photo) return false
  if (sheet.status === 'read' && sheet.readFor !== key) return true
  const own = putBack.filter(({ row }) => row.sheetId === sheet.id)
  if (own.length === 0) return false
  if (own.some(({ table }) => table === 'jobs')) return true

  const isBack = ({ id }: { id: number }) => own.some((touch) => touch.table === 'entries' && touch.id === id)
  const entries = referee.store.all('entries', { sheetId: sheet.id }).filter(isBack)
  const others = entriesOf(referee, sheet.id).filter((entry) => isListed(entry) && !isBack(entry))
  return entries.some(({ reading }) =>
    others.some((other) => reading && other.reading && holdSameInk(other.reading.box, reading.box)),
  )
}
