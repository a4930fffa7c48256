import Papa from 'papaparse'
import { shedLineMarker } from '../../../shared/list-marks.ts'

export interface Table {
  delimiter: string
  wordColumns: number[]
  definitionColumn?: number
  /** The line that names the columns. */
  header?: string
}

const wordHeading =
  /^(?:(?:head|key|sight|spelling|english|vocab|vocabulary)? ?words?|word ?list|lemmas?|terms?|entry|entries|spellings?|vocab|vocabulary|w(?:o|ö)rt(?:er)?|vokabeln?|begriffe?|mots?|palabras?)$/i
const definitionHeading =
  /^(?:definitions?|meanings?|gloss|descriptions?|clue|bedeutung|erklärung|définitions?|sens|definici(?:ón|ones)|significado)$/i
const wordClass = /^(?:n|v|adj|adv|noun|verb|adjective|adverb|yes|no|true|false)\.?$/i

export const cellsOf = (line: string, delimiter: string): string[] =>
  (line.includes('"')
    ? (Papa.parse<string[]>(line, { delimiter }).data[0] ?? [])
    : line.split(delimiter)
  ).map((cell) => cell.trim())

const isOneWord = (cell: string): boolean => /^\p{L}[\p{L}\p{M}'’.-]*$/u.test(shedLineMarker(cell))

const shareOf = <T>(values: T[], test: (value: T) => boolean): number =>
  values.filter(test).length / Math.max(1, values.length)

function findHeaded(sample: string[], delimiter: string): Table | undefined {
  const rows = sample.map((line) => cellsOf(line, delimiter))
  const wordColumnOf = (cells: string[]): number => cells.findIndex((cell) => wordHeading.test(cell))
  const isHeader = (cells: string[]): boolean => wordColumnOf(cells) >= 0 && cells.filter(Boolean).length > 1
  // A card's two sides.
  if (rows.length > 1 && /^front back( tags)?$/i.test(rows[0]!.join(' ')) && rows[0]!.length > 1)
    return { delimiter, wordColumns: [0], definitionColumn: 1, header: sample[0] }
  let at = rows.slice(0, 10).findIndex(isHeader)
  if (at < 0) return undefined
  const definitionOf = (cells: string[]): number => cells.findIndex((cell) => definitionHeading.test(cell))
  // A row of group headings may stand above the real ones.
  if (rows[at + 1] && isHeader(rows[at + 1]!) && definitionOf(rows[at + 1]!) >= 0) at++

  const cells = rows[at]!
  const [wordColumn, definitionColumn] = [wordColumnOf(cells), definitionOf(cells)]
  const table = { delimiter, wordColumns: [wordColumn], header: sample[at] }
  if (definitionColumn >= 0) return { ...table, definitionColumn }
  // A list of words between commas may well have WORD or TERM among them.
  const isList =
    at > 0 && rows.every((row) => row.filter(Boolean).every(isOneWord)) && rows[0]!.filter(Boolean).length > 1
  const fits = (row: string[]): boolean => row.length > wordColumn && row.length <= cells.length + 2
  return isList || shareOf(rows.slice(at + 1), fits) < 0.5 ? undefined : table
}

/** Without a header, it is a table only if some column plainly holds something other than more words. */
function findBare(sample: string[], delimiter: string): Table | undefined {
  const rows = sample
    .map((line) => cellsOf(line, delimiter))
    .filter((cells) => cells.filter(Boolean).length > 1)
  if (rows.length < sample.length / 2) return undefined
  const width = Math.min(20, ...rows.map((cells) => cells.length))
  const columns = Array.from({ length: width }, (_, at) => rows.map((cells) => cells[at]!).filter(Boolean))
  const isWordy = (cells: string[]): boolean =>
    shareOf(cells, isOneWord) > 0.6 && shareOf(cells, (cell) => wordClass.test(cell)) < 0.6
  const variety = (cells: string[]): number => new Set(cells).size / cells.length
  // A deck's name, a topic or a level comes again and again, where the words do not.
  const fewest = Math.max(1 / 3, ...columns.filter(isWordy).map((cells) => 0.7 * variety(cells)))
  const holdsWords = (cells: string[]): boolean => isWordy(cells) && variety(cells) >= fewest
  const wordColumn = columns.findIndex(holdsWords)
  if (wordColumn < 0 || columns.every((cells) => cells.length === 0 || holdsWords(cells))) return undefined
  const isProse = (cells: string[]): boolean => shareOf(cells, (cell) => /\p{L}.* \S/u.test(cell)) >= 0.4
  if (
    columns.slice(0, wordColumn).some(isProse) &&
    delimiter === ',' &&
    !sample.some((line) => line.includes('"'))
  )
    return undefined
  const definitionColumn = columns.findIndex(isProse)
  return { delimiter, wordColumns: [wordColumn], ...(definitionColumn >= 0 && { definitionColumn }) }
}

const delimiters = ['\t', ';', ',', '|']

/** What parts most lines into cells, where there are several lines. */
export const findDelimiter = (sample: string[]): string | undefined =>
  delimiters.find(
    (mark) =>
      sample.length > 1 && shareOf(sample, (line) => cellsOf(line, mark).filter(Boolean).length > 1) > 0.5,
  )

/** Recognises a table from its first lines. */
export function findTable(sample: string[]): Table | undefined {
  const tables = [findHeaded, findBare].flatMap((find) => delimiters.map((mark) => find(sample, mark)))
  return tables.find((table) => table !== undefined)
}

/** Joins the lines of a quoted cell that has line breaks in it. */
export function* recordsOf(lines: Iterable<string>, delimiter: string): Generator<string> {
  const opensCell = new RegExp(`(?:^|[${delimiter}])"(?:[^"]|"")*$`)
  let held: string[] = []
  for (const line of lines) {
    held.push(line)
    const record = held.join(' ')
    const isOpen = record.split('"').length % 2 === 0 && opensCell.test(record)
    if (isOpen && held.length < 20) continue
    // A quote that is never closed is only a stray mark.
    yield* isOpen ? held : [record]
    held = []
  }
  yield* held
}
