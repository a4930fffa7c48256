import Papa from 'papaparse'
import { InputError } from '../../shared/input-error.ts'
import { limits } from '../../shared/limits.ts'
import { endsInColon, isTotalRow, isWrapping, shedLineMarker, shedQuotes } from '../../shared/list-marks.ts'
import { linesOf, tidyText } from './text.ts'

const longestText = 100_000

const nameHeading = /^(?:(?:full |player'?s? |pupil |student )?names?|players?(?: list)?|pupils?|students?)$/i
const firstNameHeading = /^(?:first|given|fore)[ _]?name$/i
const lastNameHeading = /^(?:last|family|sur)[ _]?name$/i

const tooMany = (): InputError => new InputError(`At most ${limits.players} players can share a board`)

/** Initials such as "J." are part of a name, so only the other list markers go. */
const tidyName = (cell: string): string =>
  shedQuotes(/^[a-z]\.\s/.test(cell.trim()) ? cell.trim() : shedLineMarker(cell.trim())).replace(/\s+/g, ' ')

function parseRows(lines: string[]): string[][] {
  const unquoted = lines.join('\n').replace(/"[^"]*"/g, '')
  const delimiter = ['\t', ';', ','].find((mark) => unquoted.includes(mark)) ?? ','
  const parse = (text: string) => Papa.parse<string[]>(text, { delimiter, newline: '\n' })
  const whole = parse(lines.join('\n'))
  // A stray quote must not swallow the lines after it.
  const rows = whole.errors.length === 0 ? whole.data : lines.flatMap((line) => parse(line).data)
  return rows.map((cells) => cells.map(tidyName)).filter((cells) => cells.some(Boolean) && !isTotalRow(cells))
}

/** The names under a heading that says which columns hold them. */
function namesUnderHeading(rows: string[][]): string[] | undefined {
  for (const [at, cells] of rows.slice(0, 5).entries()) {
    const find = (heading: RegExp): number => cells.findIndex((cell) => heading.test(cell))
    const parts =
      find(firstNameHeading) < 0 ? [find(nameHeading)] : [find(firstNameHeading), find(lastNameHeading)]
    const columns = parts.filter((column) => column >= 0)
    if (columns.length === 0) continue
    const below = rows.slice(at + 1)
    if (cells.filter(Boolean).length === 1) return namesIn(below)
    return below
      .map((row) =>
        columns
          .map((column) => row[column] ?? '')
          .join(' ')
          .trim(),
      )
      .filter(Boolean)
  }
  return undefined
}

function namesIn(rows: string[][]): string[] {
  const hasColumns = rows.length > 1
  const isDetail = (cell: string): boolean => /^[\d.]+$|^\S+@\S+\.\S+$/.test(cell)
  const named = rows
    .map((cells) => cells.filter(Boolean))
    .map((cells) => (hasColumns && !cells.every(isDetail) ? cells.filter((cell) => !isDetail(cell)) : cells))
  if (hasColumns && named.every((cells) => cells.length === 2))
    throw new InputError(
      `"${named[0]!.join(', ')}" could be one player or two. Put each name on its own line, without a comma`,
    )
  // Between semicolons or tabs, commas belong to the names only if every name has one.
  const names = named.flat()
  return names.every((name) => name.includes(','))
    ? names
    : names.flatMap((name) => name.split(/ *, */)).filter(Boolean)
}

/** Refuses a table that is empty or too large, or where two players could not be told apart. */
export function checkNames(names: readonly string[]): void {
  if (names.length === 0) throw new InputError('There are no players')
  if (names.length > limits.players) throw tooMany()
  const keys = names.map((name) => name.normalize().toLowerCase())
  const twice = names.find((_, at) => keys.indexOf(keys[at]!) < at)
  if (twice !== undefined)
    throw new InputError(`Two players are called "${twice}". Give them different names`)
}

/** Names on lines, between commas, semicolons or tabs, or in a table's "Name" column. Blank text has none. */
export function parsePlayers(text: string): string[] {
  if (text.length > longestText) throw tooMany()
  const lines = [...linesOf(tidyText(text).normalize())].filter((line) => !isWrapping(line))
  if (lines[0] && endsInColon(lines[0])) lines.shift()
  const rows = parseRows(
    lines.map((line, at) => (at === 0 ? line.replace(/^(?:players|names): */i, '') : line)),
  )
  const names = namesUnderHeading(rows) ?? namesIn(rows)
  if (names.length > 0) checkNames(names)
  return names
}
