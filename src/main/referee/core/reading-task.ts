import { hashOf } from '../../files/hash.ts'
import type { TableToRead } from '../../reader/request.ts'
import { refereeGameOf } from '../games/registry.ts'
import { dictionaryOf, readySetup, rulingsOf } from './judging.ts'
import type { Referee } from './referee.ts'
import type { TableRecord } from './table-record.ts'
import { playersAt } from './table-record.ts'

/** Throws what is still missing before the table's photos can be read. */
export function tableToRead(referee: Referee, record: TableRecord): TableToRead {
  const setup = readySetup(record)
  const dictionary = dictionaryOf(referee, record)
  const allowed = [...rulingsOf(referee, record)].filter(([, decision]) => decision === 'allow')
  return {
    setup,
    rules: record.round.rules,
    seats: playersAt(record),
    dictionary: dictionary && { file: dictionary.file, extraWords: allowed.map(([word]) => word) },
    reader: record.tournament.reader,
    secondModel: referee.layout.secondModel,
  }
}

/** Changes when the photos would read differently. */
export function readingKey(record: TableRecord): string {
  const { setup } = record.table
  return hashOf(JSON.stringify(setup && refereeGameOf(setup.game).readingFacts(record, setup)))
}
