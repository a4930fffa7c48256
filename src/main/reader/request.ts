import { targetsOf } from '../../shared/games/boggle/targets.ts'
import type { RoundPlayer, Setup } from '../../shared/round.ts'
import type { Rules } from '../../shared/rules.ts'
import type { ReaderName, SheetRequest, Task } from './reader.ts'

/** All that the reader is told about a table. */
export interface TableToRead {
  setup: Setup
  rules: Rules
  /** Everyone who plays, whoever's sheet is read, so that giving a sheet to someone else needs no new reading. */
  seats: Omit<RoundPlayer, 'entries'>[]
  /** A compiled dictionary, for a game that has one, and the words that rulings allow besides. */
  dictionary?: { file: string; extraWords: string[] }
  reader: ReaderName
  secondModel?: SheetRequest['secondModel']
  earlierPages?: SheetRequest['earlierPages']
}

function taskFor({ setup, rules, seats, dictionary }: TableToRead): Task {
  if (!('board' in setup)) return { kind: 'sums', setup, rules, seats }
  if (!dictionary) throw new Error('Words cannot be read without a dictionary')
  const targetWords = [...targetsOf({ setup, rules })]
  const words = {
    dictionaryFile: dictionary.file,
    extraWords: [...dictionary.extraWords, ...targetWords],
    targetWords,
  }
  return { kind: 'words', board: setup.board, language: setup.language, ...words }
}

/** How every caller asks for a prepared sheet to be read. `ownerId` is the player whom it was handed in for. */
export function requestFor(table: TableToRead, image: Uint8Array, ownerId?: number | null): SheetRequest {
  const { seats, reader, secondModel, earlierPages } = table
  const owner = seats.find(({ id }) => id === ownerId)?.name
  return {
    image,
    task: taskFor(table),
    names: seats.map(({ name }) => name),
    owner,
    reader,
    secondModel,
    earlierPages,
  }
}
