import type { Reading } from '../../../shared/reading.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf, isListed } from '../core/table-record.ts'

/** Joined writing leaves about half of a good photo unsure. */
const unclearFrom = { share: 0.8, entries: 5 }

export const listedOn = (referee: Referee, sheetId: number): Row<'entries'>[] =>
  entriesOf(referee, sheetId).filter(isListed)

/** Each guess is more likely wrong than right. A bad blur leaves a few such scraps, and hides the rest of the list. */
export const isAllGuesswork = (readings: readonly Reading[]): boolean =>
  readings.length > 0 && readings.every(({ sure, confidence }) => !sure && confidence < 0.5)

export function isUnclear(referee: Referee, sheetId: number): boolean {
  const listed = listedOn(referee, sheetId)
  const unsure = listed.filter(({ state }) => state === 'unsure').flatMap(({ reading }) => reading ?? [])
  if (unsure.length < unclearFrom.share * listed.length) return false
  return unsure.length >= unclearFrom.entries || isAllGuesswork(unsure)
}
