import { english } from '../../shared/messages/words.ts'
import type { Message } from '../../shared/messages/message.ts'

/** Our own words, or users' text. */
type Line = Message | string

/** Users' text must not break a line or steer the terminal. */
const oneLine = (line: Line): string =>
  (typeof line === 'string' ? line : english.say(line)).replace(/\p{Cc}+/gu, ' ')

/** A warning or a refusal: one line on standard error. */
export function tell(line: Line): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}strikeout: ${oneLine(line).trim()}\n`)
}

/** Shown only to a person, on one line that the next call replaces. */
export function showProgress(line: Line): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${oneLine(line).slice(0, process.stderr.columns - 1)}`)
}

export function print(lines: readonly Line[]): void {
  process.stdout.write(lines.map((line) => `${oneLine(line).trimEnd()}\n`).join(''))
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`)
}

const widestColumn = 48

/** Lines up cells in columns: text to the left, numbers to the right. */
export function makeTable(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.min(
      widestColumn,
      rows.reduce((widest, row) => Math.max(widest, `${row[column]}`.length), 0),
    ),
  )
  const pad = (cell: string | number, column: number): string =>
    typeof cell === 'number' ? `${cell}`.padStart(widths[column]!) : cell.padEnd(widths[column]!)
  return rows.map((row) => row.map(pad).join('  '))
}
