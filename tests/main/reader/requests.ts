import { sampleBoard } from '../../../scripts/sample-round.ts'
import { builtInFile } from '../../../src/main/dictionary/built-in.ts'
import type { SheetRequest, Task } from '../../../src/main/reader/reader.ts'
import { parseBoard } from '../../../src/shared/games/boggle/board.ts'
import type { Box } from '../../../src/shared/reading.ts'
import { resolveRules } from '../../../src/shared/rules.ts'

export const wordsTask: Task = {
  kind: 'words',
  board: parseBoard(sampleBoard).board,
  dictionaryFile: builtInFile('en-us'),
  extraWords: [],
}

export const sumsTask: Task = {
  kind: 'sums',
  setup: { game: 'key-number', grid: [...'8534312564982607'].map(Number), key: 28 },
  rules: resolveRules('key-number'),
  seats: [{ id: 1, name: 'North' }],
}

export const wordsRequest = (
  image: Uint8Array,
  names = ['North', 'East', 'South', 'West'],
): SheetRequest => ({
  image,
  task: wordsTask,
  names,
  reader: 'model',
})

export function holdsMiddleOf([x, y, width, height]: Box, other: Box): boolean {
  const [middleX, middleY] = [other[0] + other[2] / 2, other[1] + other[3] / 2]
  return middleX > x && middleX < x + width && middleY > y && middleY < y + height
}
