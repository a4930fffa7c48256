import { hashOf } from '../../files/hash.ts'
import type { Task } from '../../reader/reader.ts'
import { dictionaryOf, readySetup, rulingsOf } from './judging.ts'
import type { Referee } from './referee.ts'
import { playersAt } from './table-record.ts'
import type { TableRecord } from './table-record.ts'

export function taskOf(referee: Referee, record: TableRecord): Task {
  const setup = readySetup(record)
  if (setup.game !== 'boggle')
    return { kind: 'sums', setup, rules: record.round.rules, seats: playersAt(record) }
  const dictionary = dictionaryOf(referee, record)
  if (!dictionary) throw new Error('A Boggle round has no dictionary')
  const allowed = [...rulingsOf(referee, record)].filter(([, decision]) => decision === 'allow')
  return {
    kind: 'words',
    board: setup.board,
    dictionaryFile: dictionary.file,
    extraWords: allowed.map(([word]) => word),
  }
}

/** Changes when the photos would read differently. */
export function readingKey({ round, table: { setup }, seats }: TableRecord): string {
  if (setup?.game === 'boggle') return hashOf(JSON.stringify([setup.board, round.dictionaryId]))
  const targets = seats.flatMap(({ options: { key, side, rows } }) => [key, side, rows].filter(Boolean))
  return hashOf(JSON.stringify([setup?.game, setup?.grid, setup?.key, setup?.start, targets]))
}
