import { hashOf } from '../../files/hash.ts'
import type { Task } from '../../reader/reader.ts'
import { refereeGameOf } from '../games/registry.ts'
import { readySetup } from './judging.ts'
import type { Referee } from './referee.ts'
import type { TableRecord } from './table-record.ts'

export const taskOf = (referee: Referee, record: TableRecord): Task =>
  refereeGameOf(record.round.game).readingTask(referee, record, readySetup(record))

/** Changes when the photos would read differently. */
export function readingKey(record: TableRecord): string {
  const { setup } = record.table
  return hashOf(JSON.stringify(setup && refereeGameOf(setup.game).readingFacts(record, setup)))
}
