import Papa from 'papaparse'
import { shownCells, type FileGrid, type GridChoices } from '../../shared/file-grid.ts'
import { InputError } from '../../shared/input-error.ts'
import { limits } from '../../shared/limits.ts'
import { endsInColon, isTotalRow, isWrapping, shedLineMarker, shedQuotes } from '../../shared/list-marks.ts'
import { message, type Message } from '../../shared/messages/message.ts'
import { bareLayout, findHeadingRow, headedLayout, type RosterLayout } from './roster-layout.ts'
import { tidyText } from './text.ts'

export interface RosterPreview {
  names: string[]
  grid: FileGrid
  /** Why these names cannot start a tournament as they are. */
  problem?: Message
}

const mostRows = 2000
const delimiters = ['\t', ';', ',']

const tooMany = (): InputError =>
  new InputError(message('files.tooManyPlayers', { most: limits.playersInRoom }))

/** Initials such as "J." are part of a name, so only the other list markers go. */
const tidyName = (cell: string): string =>
  shedQuotes(/^[a-z]\.\s/.test(cell.trim()) ? cell.trim() : shedLineMarker(cell.trim())).replace(/\s+/g, ' ')

function parseRows(text: string): { rows: string[][]; isTabbed: boolean } {
  // Leading tabs are a table's empty cells.
  const lines = tidyText(text)
    .normalize()
    .split('\n')
    .filter((line) => line.trim() && !isWrapping(line.trim()))
  if (lines.length > mostRows) throw tooMany()
  if (lines[0] && endsInColon(lines[0])) lines.shift()
  const content = lines.join('\n').replace(/^\s*(?:players|names): */i, '')
  const unquoted = content.replace(/"[^"]*"/g, '')
  const linesWith = (mark: string): number =>
    unquoted.split('\n').filter((line) => line.includes(mark)).length
  // A mark that is on few lines is only part of some cell.
  const most = Math.max(...delimiters.map(linesWith))
  const delimiter = delimiters.find((mark) => linesWith(mark) > most / 2) ?? ','
  const parse = (text: string) => Papa.parse<string[]>(text, { delimiter, newline: '\n' })
  const whole = parse(content)
  // A stray quote must not swallow the lines after it.
  const rows =
    whole.errors.length === 0 ? whole.data : content.split('\n').flatMap((line) => parse(line).data)
  return {
    rows: rows
      .map((cells) => cells.map(tidyName))
      .filter((cells) => cells.some(Boolean) && !isTotalRow(cells)),
    isTabbed: delimiter === '\t',
  }
}

/** Names that are in no table: one a line, or several. */
function looseNames(rows: string[][]): string[] {
  const isDetail = (cell: string): boolean => /^[\d.]+$|^\S+@\S+\.\S+$/.test(cell)
  const names = rows
    .map((cells) => cells.filter(Boolean))
    .flatMap((cells) =>
      rows.length > 1 && !cells.every(isDetail) ? cells.filter((cell) => !isDetail(cell)) : cells,
    )
  // Between semicolons or tabs, commas belong to the names only if every name has one.
  return names.every((name) => name.includes(','))
    ? names
    : names.flatMap((name) => name.split(/ *, */)).filter(Boolean)
}

/** Loose names become a table of one column. */
function tabulate(text: string): { rows: string[][] } & RosterLayout {
  const { rows, isTabbed } = parseRows(text)
  const headingRow = findHeadingRow(rows)
  if ((rows[headingRow]?.filter(Boolean).length ?? 0) > 1) return { rows, ...headedLayout(rows, headingRow) }
  const below = rows.slice(headingRow + 1)
  const layout = bareLayout(below, isTabbed)
  if (layout) return { rows: below, ...layout }
  return { rows: looseNames(below).map((name) => [name]), columns: [0], leftOut: new Set() }
}

/** Registers write "Surname, Given". No name keeps a comma, which would part it when it is typed again. */
function inSpokenOrder(names: string[]): string[] {
  const isRegister = names.filter((name) => name.includes(',')).length > names.length / 2
  return names.map((name) =>
    (isRegister ? name.replace(/^(.*), *(.*)$/, '$2 $1') : name).replace(/ *, */g, ' ').trim(),
  )
}

function readRoster(
  text: string,
  choices: GridChoices,
): Omit<RosterPreview, 'problem'> & { doubt?: Message } {
  if (text.length > limits.rosterBytes) throw tooMany()
  const { rows, leftOut, ...guess } = tabulate(text)
  const columns = choices.columns ?? guess.columns
  const isTaken = (at: number): boolean => choices.rows?.[at] ?? !leftOut.has(at)
  const names = rows
    .filter((_, at) => isTaken(at))
    .map((cells) => columns.flatMap((column) => cells[column] || []).join(' '))
  const shown = rows
    .slice(0, mostRows)
    .map((cells, at) => ({ cells: shownCells(cells), isTaken: isTaken(at) }))
  return {
    names: inSpokenOrder(names).filter(Boolean),
    grid: { columns, rows: shown, isCut: rows.length > mostRows },
    doubt: guess.doubt,
  }
}

/** Refuses a table that is empty or too large, or where two players could not be told apart. */
export function checkNames(names: readonly string[]): void {
  if (names.length === 0) throw new InputError(message('files.noPlayers'))
  if (names.length > limits.playersInRoom) throw tooMany()
  const keys = names.map((name) => name.normalize().toLowerCase())
  const twice = names.find((_, at) => keys.indexOf(keys[at]!) < at)
  if (twice !== undefined) throw new InputError(message('files.sameName', { name: twice }))
}

/** Names on lines, between commas, semicolons or tabs, or in a table. Blank text has none. */
export function parsePlayers(text: string): string[] {
  const { names, doubt } = readRoster(text, {})
  if (doubt) throw new InputError(doubt)
  if (names.length > 0) checkNames(names)
  return names
}

/** The same for a person to check, who may choose other columns and rows. */
export function previewRoster(text: string, choices: GridChoices): RosterPreview {
  const { names, grid } = readRoster(text, choices)
  try {
    checkNames(names)
    return { names, grid }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { names, grid, problem: error.problem }
  }
}
