import { coveredShare, overlap } from '../../../shared/box.ts'
import type { PlacedReading } from '../../../shared/reading.ts'
import type { EntryState, Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'
import { entriesOf } from '../core/table-record.ts'

const isSettled = ({ state }: Row<'entries'>): boolean => state === 'confirmed' || state === 'dropped'

function stateOf({ sure, crossedOut }: PlacedReading): EntryState {
  if (!sure) return 'unsure'
  return crossedOut ? 'crossed-out' : 'sure'
}

/** Stores a sheet's readings over any earlier ones, leaving alone what a person has settled. */
export function mergeReadings(referee: Referee, sheetId: number, readings: PlacedReading[]): void {
  const { store } = referee
  const earlier = entriesOf(referee, sheetId)
  const settledBoxes = earlier.filter(isSettled).flatMap(({ reading }) => (reading ? [reading.box] : []))
  const unmatched = new Set(earlier.filter((entry) => !isSettled(entry)))
  const liesIn = ({ reading }: Row<'entries'>, { box }: PlacedReading): boolean =>
    reading !== null && overlap(reading.box, box) > 0.5

  readings.forEach((reading, position) => {
    const settled = coveredShare(reading.box, settledBoxes)
    if (settled > 0.75) return
    // Part of this ink is already an entry, so only a person can say what the rest is.
    const state = settled > 0.3 ? 'unsure' : stateOf(reading)
    const columns = { sheetId, position, text: reading.text, state, reading }
    const [same, ...swallowed] = [...unmatched].filter((entry) => liesIn(entry, reading))
    if (same) store.update('entries', same.id, columns)
    else store.insert('entries', columns)
    for (const entry of swallowed) store.remove('entries', entry.id)
    for (const entry of [same, ...swallowed]) if (entry) unmatched.delete(entry)
  })
  for (const { id } of unmatched) store.update('entries', id, { state: 'unsure' })
}
