import { coveredShare, holdSameInk } from '../../../shared/box.ts'
import type { PlacedReading } from '../../../shared/reading.ts'
import type { EntryState, Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'

const isSettled = ({ state, isPlaced }: Row<'entries'>): boolean =>
  state === 'confirmed' || state === 'dropped' || Boolean(isPlaced)

function stateOf({ sure, crossedOut }: PlacedReading): EntryState {
  if (!sure) return 'unsure'
  return crossedOut ? 'crossed-out' : 'sure'
}

/** Stores a sheet's readings over any earlier ones, leaving alone what a person has settled. It deletes no entry, since a step may name it. */
export function mergeReadings(referee: Referee, sheetId: number, readings: PlacedReading[]): void {
  const { store } = referee
  const earlier = store.all('entries', { sheetId })
  const settledBoxes = earlier.filter(isSettled).flatMap(({ reading }) => (reading ? [reading.box] : []))
  const unmatched = new Set(earlier.filter((entry) => !isSettled(entry)))
  const liesIn = ({ reading }: Row<'entries'>, { box }: PlacedReading): boolean =>
    reading !== null && holdSameInk(reading.box, box)

  readings.forEach((reading, position) => {
    const settled = coveredShare(reading.box, settledBoxes)
    if (settled > 0.75) return
    // Part of this ink is already an entry, so only a person can say what the rest is.
    const state = settled > 0.3 ? 'unsure' : stateOf(reading)
    const columns = { sheetId, position, text: reading.text, state, reading }
    const [same, ...swallowed] = [...unmatched].filter((entry) => liesIn(entry, reading))
    if (same) store.update('entries', same.id, columns)
    else store.insert('entries', columns)
    for (const entry of swallowed) store.update('entries', entry.id, { state: 'superseded' })
    for (const entry of [same, ...swallowed]) if (entry) unmatched.delete(entry)
  })
  for (const { id, state, reading } of unmatched) {
    const isTaken = state === 'superseded' || (reading && coveredShare(reading.box, settledBoxes) > 0.75)
    store.update('entries', id, { state: isTaken ? 'superseded' : 'unsure' })
  }
}
