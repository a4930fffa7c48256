import { findDelimiter, type Table } from './table.ts'

const separators: Record<string, string> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
}

/** Anki starts an export by naming its separator, and the columns that are not the card's own. */
export function findAnkiTable(opening: string[]): Table | undefined {
  const named = opening.map((line) => /^#separator:(\w+|.)/i.exec(line)?.[1]).find(Boolean)
  if (!named) return undefined
  const others = opening.map(
    (line) => Number(/^#(?:guid|notetype|deck|tags) column:(\d+)/i.exec(line)?.[1]) - 1,
  )
  const declared = separators[named.toLowerCase()] ?? named.charAt(0)
  // A spreadsheet saves the cards with its own separator, and leaves the line that names the old one.
  const cards = opening.filter((line) => !line.startsWith('#'))
  const delimiter = cards.some((line) => line.includes(declared))
    ? declared
    : (findDelimiter(cards) ?? declared)
  const [front, back] = [0, 1, 2, 3, 4, 5].filter((column) => !others.includes(column))
  return {
    delimiter,
    wordColumns: [front ?? 0],
    definitionColumn: back,
  }
}

const cardOpening = String.raw` *\p{L}[\p{L}\p{M}'’. -]{0,60}?(?:[\t,]| \p{Pd} )`
const card = new RegExp(`^${cardOpening}`, 'u')
const beforeCard = new RegExp(`;(?=${cardOpening})|;$`, 'gmu')

/** Quizlet can put a semicolon between cards where others start a new line. */
export function cardsOnLines(text: string): string {
  const pieces = text
    .slice(0, 20_000)
    .split(';')
    .filter((piece) => piece.trim())
  const cards = pieces.filter((piece) => card.test(piece)).length
  const lines = text.slice(0, 20_000).trim().split('\n').length
  return cards > lines && cards >= 0.7 * pieces.length ? text.replace(beforeCard, '\n') : text
}
