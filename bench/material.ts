import { parseBoard } from '../src/shared/games/boggle/board.ts'
import { solveBoard } from '../src/shared/games/boggle/solve.ts'
import { builtInFile } from '../src/main/dictionary/built-in.ts'
import { openDictionary } from '../src/main/dictionary/dictionary.ts'
import { drawSheet } from '../tests/support/sheets.ts'
import { seededRandom, type Style } from '../tests/support/sheets-pen.ts'

export const board = 'S T R I / E A N K / P L O E / M D U T'
export const boardWords = solveBoard(parseBoard(board).board, openDictionary(builtInFile('en-us')), {
  minLength: 3,
}).map(({ word }) => word)

/** The long side of a photo of 12 megapixels. */
export const phoneSide = 4000

export const names = ['North', 'East', 'South', 'West', 'Red', 'Green', 'Blue', 'Yellow']

export function pick(items: readonly string[], count: number, seed: number): string[] {
  const random = seededRandom(seed)
  const shuffled = items.map((item) => ({ item, place: random() })).sort((a, b) => a.place - b.place)
  return shuffled.slice(0, count).map(({ item }) => item)
}

const styles = ['capitals', 'print', 'joined'] as const

/** A photo of 30 of the board's words, under a player's name. Unless a style is given, they take turns. */
export async function sheetOf(
  seed: number,
  size: number,
  style?: Style,
): Promise<{ jpeg: Buffer; words: string[] }> {
  const words = pick(boardWords, 30, seed)
  const { jpeg } = await drawSheet({
    entries: words,
    style: style ?? styles[seed % styles.length],
    name: names[seed % names.length],
    seed,
    size,
  })
  return { jpeg, words }
}
