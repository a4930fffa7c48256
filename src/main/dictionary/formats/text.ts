import { shownCells, type FileGrid, type GridChoices } from '../../../shared/file-grid.ts'
import { endsInColon, isWrapping, shedLineMarker, shedWordMarks } from '../../../shared/list-marks.ts'
import { cardsOnLines, findAnkiTable } from './flash-cards.ts'
import { heading, type ImportKind, type Item, type Source } from './item.ts'
import { shedMarkup } from './markup.ts'
import { cellsOf, findDelimiter, findTable, recordsOf, type Table } from './table.ts'

const sampleLines = 300
const sampleWidth = 2000

/** The last is the rule under the heading of a Markdown table. */
const isComment = (line: string): boolean => /^(?:#(?!\d)|\/\/|\|[-:| ]+$)/.test(line) || isWrapping(line)

/** Keeps leading tabs, which are a table's empty cells. */
function* rowsOf(text: string, onRead?: (share: number) => void): Generator<string, undefined> {
  for (const match of text.matchAll(/[^\n]+/g)) {
    onRead?.(match.index / text.length)
    const line = shedMarkup(match[0])
    if (/[^\s,;"]/.test(line)) yield line.trimEnd()
  }
}

const most = (values: string[], test: (value: string) => boolean): boolean =>
  values.filter(test).length > values.length / 2

/** A full stop marks an abbreviation, unless it is known to be punctuation. */
function bareWord(token: string, stopIsPunctuation: boolean): string {
  if (/^[a-zA-Z]+$/.test(token)) return token
  const word = shedWordMarks(token).trim()
  return word && !stopIsPunctuation && /\p{L}\.["”]?$/u.test(token) ? `${word}.` : word
}

function splitHeadword(line: string): [word: string, rest: string] {
  const [, word = '', rest = ''] =
    /^([^\s:=]*)[\s:=]*(?:\p{Pd}\s+)?(.*)/u.exec(shedLineMarker(line.trim())) ?? []
  return [word, rest]
}

/** A word and then prose, as against a row of words. */
function isDefined(line: string): boolean {
  const [word, rest] = splitHeadword(line)
  if (/[,;]$/.test(word) || !/\p{L}/u.test(rest)) return false
  if (word === word.toUpperCase() && /\p{Ll}/u.test(rest)) return true
  return (
    /[[({<]|(?:^| )(?:an?|the|to|of|or) \S/i.test(rest) || /^\S+(?::| \p{Pd}| =) /u.test(shedLineMarker(line))
  )
}

const hasSeveralWords = (line: string): boolean => /\p{L}\S* +\S*\p{L}/u.test(shedLineMarker(line.trim()))

type RowReader = (row: string) => Iterable<Item>

function lexiconReader(sample: string[]): RowReader {
  const allStop = most(sample, (line) => splitHeadword(line)[0].endsWith('.'))
  return function* (line) {
    const [word, definition] = splitHeadword(line.slice(0, sampleWidth))
    const text = bareWord(word, allStop)
    if (text) yield { text, definition }
  }
}

/** Where most lines hold one word, a line of several is a phrase and not a row of words. */
function listReader(sample: string[]): RowReader {
  const spacesSeparate = most(sample, (line) => hasSeveralWords(line) && !/[,;\t]/.test(line.trim()))
  const linesArePunctuated = most(sample, (line) => /[.,;]$/.test(line))
  return function* (line) {
    if (/^[a-zA-Z]+$/.test(line)) return yield { text: line }
    const content = shedLineMarker(line.trim())
    for (const match of content.matchAll(spacesSeparate ? /[^\s,;|]+/g : /[^\t,;|]+/g)) {
      const cell = shedLineMarker(match[0].trim().slice(0, sampleWidth))
      const token = cell.replace(/^\d+ +| +[\d.]+$/g, '')
      const endsLine = match.index + match[0].length === content.length && cell.endsWith(token)
      const text = bareWord(token, endsLine && (linesArePunctuated || match.index > 0))
      if (text) yield { text }
    }
  }
}

function tableReader({ delimiter, wordColumns, definitionColumn }: Table): RowReader {
  const isDefining = definitionColumn !== undefined && !wordColumns.includes(definitionColumn)
  return function* (record) {
    const cells = cellsOf(record, delimiter)
    for (const column of wordColumns) {
      const text = shedLineMarker(cells[column] ?? '')
      if (text) yield { text, definition: isDefining ? cells[definitionColumn] : undefined }
    }
  }
}

function readerOf(sample: string[], table: Table | undefined, isCsv: boolean): [ImportKind, RowReader] {
  if (table) {
    const isLexicon = !isCsv && table.delimiter === '\t' && table.definitionColumn !== undefined
    return [isLexicon ? 'lexicon' : 'csv', tableReader(table)]
  }
  const defined = sample.filter(isDefined).length
  const isOneRow = sample.length === 1 && !/^\p{Lu}+\s.*\p{Ll}/u.test(sample[0]!)
  if (!isOneRow && defined > 0 && defined >= 0.4 * sample.length && (defined > 1 || sample.length <= 2))
    return ['lexicon', lexiconReader(sample)]
  return [isCsv ? 'csv' : 'list', listReader(sample)]
}

/** Works out how a word list in a text file is laid out, but for what a person has chosen. */
export function textSource(
  name: string,
  whole: string,
  choices: GridChoices,
  onRead: (share: number) => void,
): Source {
  const text = cardsOnLines(whole)
  const isCsv = /\.[ct]sv$/i.test(name)
  const opening = rowsOf(text)
    .take(sampleLines)
    .map((line) => line.slice(0, sampleWidth))
    .toArray()
  const first = opening.find((line) => !isComment(line)) ?? ''
  const title =
    endsInColon(first) || (isCsv && /^"?(?:words?|wort|wörter|mots?|palabras?)"?[,;]*$/i.test(first))
      ? opening.indexOf(first)
      : -1
  const sample = opening.filter((line, at) => at !== title && !isComment(line))

  const ankiTable = findAnkiTable(opening)
  const found = ankiTable ?? findTable(sample)
  const guess = readerOf(sample, found, isCsv)
  const delimiter = found?.delimiter ?? (guess[0] === 'lexicon' ? undefined : findDelimiter(sample))
  const table = delimiter && choices.columns ? { ...found, delimiter, wordColumns: choices.columns } : found
  const [kind, read] = table === found ? guess : readerOf(sample, table, isCsv)

  const recordsIn = (lines: IteratorObject<string>): IteratorObject<string> =>
    found ? recordsOf(lines, found.delimiter) : lines
  const cellsIn = (record: string): string[] => (delimiter ? cellsOf(record, delimiter) : [record])
  const shown = recordsIn(rowsOf(text))
    .take(sampleLines + 1)
    .map((record) => record.slice(0, sampleWidth))
    .toArray()
  const header = found?.header
  const lastHeading = header ? shown.findIndex((record) => record.includes(header)) : title
  function isHeading(record: string, at: number): boolean {
    // Anki's own id for a card may start with any sign.
    if (ankiTable) return /^#[a-z ]+:/i.test(record)
    return at <= lastHeading || record === header || isComment(record)
  }

  function* items(): Generator<Item> {
    let at = 0
    for (const record of recordsIn(rowsOf(text, onRead))) {
      const chosen = at < sampleLines ? choices.rows?.[at] : undefined
      if (chosen ?? !isHeading(record, at)) yield* read(record)
      else if (chosen === undefined) yield heading(record)
      at++
    }
  }

  const rows = shown.slice(0, sampleLines).map((record, at) => ({
    cells: shownCells(isComment(record) && isHeading(record, at) ? [record] : cellsIn(record)),
    isTaken: choices.rows?.[at] ?? !isHeading(record, at),
  }))
  const width = Math.max(1, ...rows.map(({ cells }) => cells.length))
  const grid: FileGrid = {
    columns: table?.wordColumns ?? Array.from({ length: width }, (_, at) => at),
    rows,
    isCut: shown.length > sampleLines,
  }
  return { kind, items: items(), grid }
}
