import Papa from 'papaparse'
import { english } from '../../shared/messages/words.ts'
import type { Separator } from '../../shared/regional.ts'
import type { ReportEntry, ReportPlayer, ReportRound, ReportStanding, ReportTournament } from './data.ts'
import { bonusName, roundColumns } from './wording.ts'

type Value = string | number | boolean | null | Date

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

/** A day gets no apostrophe, so that a spreadsheet can sort by it. */
function asCell(value: Value): unknown {
  if (value instanceof Date) return value.toISOString().slice(0, 10)
  return typeof value === 'string' && needsApostrophe.test(value) ? `'${value}` : value
}

function makeCsv(fields: string[], data: Value[][], separator: Separator): Uint8Array {
  const delimiter = separator === 'comma' ? ',' : ';'
  const quotes = (value: unknown): boolean => typeof value === 'string' && /^'|[,;\t]/.test(value)
  const text = Papa.unparse([fields, ...data.map((row) => row.map(asCell))], {
    delimiter,
    quotes,
    newline: '\r\n',
  })
  // Without the byte order mark, Excel takes UTF-8 for the system's old code page.
  return Buffer.from(`\ufeff${text}\r\n`)
}

/** A column that only some tournaments need is left out of the rest. */
export type Columns<Item> = Record<string, ((item: Item) => Value | undefined) | false>

export function tabulate<Item>(items: Item[], columns: Columns<Item>, separator: Separator): Uint8Array {
  const used = Object.entries(columns).flatMap(([name, cell]) => (cell ? { name, cell } : []))
  const rows = items.map((item) => used.map(({ cell }) => cell(item) ?? null))
  return makeCsv(
    used.map(({ name }) => name),
    rows,
    separator,
  )
}

export function makeStandingsCsv(tournament: ReportTournament, separator: Separator): Uint8Array {
  const { standings, teams, rounds, provisional, arrangement } = tournament
  const hasTeams = teams.length > 0
  const teamOf = ({ team }: ReportStanding) => teams.find(({ name }) => name === team)
  const byRound = roundColumns(rounds)
    .filter(({ counts }) => counts)
    .map(({ number }) => [`round_${number}`, ({ points }: ReportStanding) => points[number - 1]] as const)
  const columns: Columns<ReportStanding> = {
    rank: ({ rank }) => rank,
    player: ({ name }) => name,
    total: ({ total }) => total,
    winner: ({ won }) => won,
    provisional: () => provisional,
    ...Object.fromEntries(byRound),
    place_points: arrangement.ranking === 'places' && (({ places }) => places?.total),
    final: arrangement.finalists !== null && (({ final }) => final),
    team: hasTeams && (({ team }) => team),
    team_rank: hasTeams && ((standing) => teamOf(standing)?.rank),
    team_total: hasTeams && ((standing) => teamOf(standing)?.total),
  }
  return tabulate(standings, columns, separator)
}

/** A bonus has a row of its own, with no entry, so that a player's points add up to their score. */
interface EntryLine {
  round: ReportRound
  player: ReportPlayer
  entry?: ReportEntry
  position?: number
}

export function makeEntriesCsv({ rounds }: ReportTournament, separator: Separator): Uint8Array {
  const lines = rounds.flatMap((round) =>
    round.players.flatMap((player): EntryLine[] => [
      ...player.entries.map((entry, index) => ({ round, player, entry, position: index + 1 })),
      ...(player.bonus === 0 ? [] : [{ round, player }]),
    ]),
  )
  const columns: Columns<EntryLine> = {
    round: ({ round }) => round.number,
    game: ({ round }) => round.setup.game,
    player: ({ player }) => player.name,
    position: ({ position }) => position,
    entry: ({ entry }) => entry?.text,
    verdict: ({ entry }) => entry?.verdict ?? 'bonus',
    points: ({ entry, player }) => entry?.points ?? player.bonus,
    reason: ({ entry, round, player }) => english.say(entry?.explanation ?? bonusName(round, player)),
    ruling: ({ entry }) => entry?.ruled,
    source: ({ entry }) => entry?.source,
    provisional: ({ round }) => round.provisional,
    counts: ({ round }) => round.counts,
    table: rounds.some(({ table }) => table !== null) && (({ round }) => round.table ?? 1),
    team: rounds.some(({ teams }) => teams.length > 0) && (({ player }) => player.seat.team),
    final: rounds.some(({ isFinal }) => isFinal) && (({ round }) => round.isFinal),
    unchecked: lines.some(({ entry }) => entry?.unchecked) && (({ entry }) => entry?.unchecked ?? false),
  }
  return tabulate(lines, columns, separator)
}
