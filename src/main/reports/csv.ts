import Papa from 'papaparse'
import type { Separator } from '../../shared/separator.ts'
import type { ReportTournament } from './data.ts'
import { bonusName, roundColumns } from './wording.ts'

type Value = string | number | boolean | null

const month = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`

/** Text that a spreadsheet would not leave as it is. It gets an apostrophe in front; numbers never do. */
const needsApostrophe = new RegExp(
  [
    // A formula. The library's own pattern misses one after a space, or with a line break in it.
    String.raw`^\s*[=+\-@＝＋－＠]|^[\t\r\n]`,
    // A number, date or time: the sum 8/4/2 would turn into a day in 2002, and a player "Jan 2" into another.
    String.raw`^(?=\D*\d)[\d\s.,:/()%$£€e-]+$|^\d+(?:\.\d+)?e\+\d+$|^${month}[\s/-]*\d+$|^\d+[\s/-]*${month}$`,
    // So that taking one apostrophe off always gives the text back.
    "^'",
  ].join('|'),
  'i',
)

function makeCsv(fields: string[], data: Value[][], separator: Separator): Uint8Array {
  const delimiter = separator === 'comma' ? ',' : ';'
  const quotes = (value: unknown): boolean => typeof value === 'string' && /[,;\t]/.test(value)
  const text = Papa.unparse([fields, ...data], {
    delimiter,
    quotes,
    newline: '\r\n',
    escapeFormulae: needsApostrophe,
  })
  // Without the byte order mark, Excel takes UTF-8 for the system's old code page.
  return Buffer.from(`\ufeff${text}\r\n`)
}

export function makeStandingsCsv(
  { standings, rounds, provisional }: ReportTournament,
  separator: Separator,
): Uint8Array {
  const counting = roundColumns(rounds)
    .filter(({ counts }) => counts)
    .map(({ number }) => number)
  return makeCsv(
    ['rank', 'player', 'total', 'winner', 'provisional', ...counting.map((number) => `round_${number}`)],
    standings.map(({ rank, name, total, won, points }) => [
      ...[rank, name, total, won, provisional],
      ...counting.map((number) => points[number - 1] ?? null),
    ]),
    separator,
  )
}

/** A bonus has a row of its own, so that a player's points add up to their score. */
export function makeEntriesCsv({ rounds }: ReportTournament, separator: Separator): Uint8Array {
  const hasTables = rounds.some(({ table }) => table !== null)
  const rows = rounds.flatMap((round) =>
    round.players.flatMap(({ name, entries, bonus }) => {
      const lines: Value[][] = entries.map(({ text, verdict, points, explanation, ruled, source }, index) => [
        ...[index + 1, text, verdict, points, explanation, ruled ?? null, source],
      ])
      if (bonus !== 0) lines.push([null, null, 'bonus', bonus, bonusName(round), null, null])
      return lines.map((line) => [
        round.number,
        round.setup.game,
        name,
        ...line,
        round.provisional,
        round.counts,
        ...(hasTables ? [round.table ?? 1] : []),
      ])
    }),
  )
  const fields = 'round game player position entry verdict points reason ruling source provisional counts'
  return makeCsv([...fields.split(' '), ...(hasTables ? ['table'] : [])], rows, separator)
}
