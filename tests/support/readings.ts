import type { StoredPhoto } from '../../src/main/ledger/rows.ts'
import { readingKey } from '../../src/main/referee/core/reading-task.ts'
import { type Referee } from '../../src/main/referee/core/referee.ts'
import { loadTable } from '../../src/main/referee/core/table-record.ts'
import { write } from '../../src/main/referee/core/write.ts'
import { mergeReadings } from '../../src/main/referee/sheets/merge-readings.ts'
import { message, verbatim } from '../../src/shared/messages/message.ts'
import type { Box } from '../../src/shared/reading.ts'

/** Each entry's candidates with their chances, likeliest first. */
export type Inks = Record<string, number>[]

export const readingsOf = (inks: Inks, boxes?: Box[]) =>
  inks.map((chances, row) => {
    const candidates = Object.entries(chances).map(([text, chance]) => ({ text, chance, ink: chance }))
    const [{ text, chance }, ...rest] = candidates
    const alternatives = rest.map((other) => other.text)
    return {
      text,
      alternatives,
      confidence: chance,
      sure: chance > 0.97,
      candidates,
      box: boxes?.[row] ?? [0, row * 60, 200, 50],
    }
  })

/** A sheet as the reader would leave it, with doubts that the test chooses. */
export function handInReadings(
  referee: Referee,
  tableId: number,
  playerId: number,
  inks: Inks,
  ink?: { photo: StoredPhoto; boxes: Box[] },
) {
  return write(referee, { step: message('steps.handIn', { title: 'sheet.jpg' }) }, () => {
    const sheet = { tableId, playerId, uploadId: null, title: verbatim('sheet.jpg'), removed: false }
    const id = referee.store.insert('sheets', sheet)
    referee.store.insert('pages', {
      ...{ id, cutWarnings: [], warnings: [] },
      photo: ink?.photo ?? { hash: '0'.repeat(64), width: 1000, height: 1400 },
      readFor: readingKey(loadTable(referee, tableId)),
    })
    mergeReadings(referee, id, readingsOf(inks, ink?.boxes))
    return id
  })
}
