import { describeRanking } from '../../shared/tournament/arrangement.ts'
import type { Tally } from '../../shared/tournament/standings.ts'
import { message, type Message } from '../../shared/messages/message.ts'
import type { ReportStanding, ReportTournament } from './data.ts'
import { chartHeight, drawChart } from './layout/chart.ts'
import { styles, type Flow } from './layout/flow.ts'
import { printTable, type Cell, type Column } from './layout/table.ts'
import { roundColumns, showNumber, type RoundColumn } from './wording.ts'

const roundsBesideStandings = 6
const roundsInATable = 10

type Ranked = Tally & { rank: number; name: string }
type Extra<Row> = Column & { cell(row: Row): Cell }

/** Players or teams, with the points of these rounds. */
function printRanked<Row extends Ranked>(
  flow: Flow,
  title: Message,
  rows: Row[],
  rounds: RoundColumn[],
  { who, before = [], after = [] }: { who: Message; before?: Extra<Row>[]; after?: Extra<Row>[] },
): void {
  const byRound = rounds.map(({ number, counts, provisional }): Extra<Row> => ({
    ...{
      title: message(provisional ? 'reports.roundShortProvisional' : 'reports.roundShort', { number }),
      width: 24,
      isNumber: true,
    },
    cell({ points }) {
      const scored = points[number - 1] ?? null
      return scored === null ? '–' : { text: showNumber(scored), struck: !counts }
    },
  }))
  const columns: Extra<Row>[] = [
    {
      title: message('reports.place'),
      width: 26,
      cell: ({ rank, points }) => (points.some((each) => each !== null) ? String(rank) : '–'),
    },
    { title: who, cell: ({ name }) => ({ text: name, bold: true }) },
    ...before,
    ...byRound,
    {
      title: message('reports.total'),
      width: 36,
      isNumber: true,
      cell: ({ total }) => ({ text: showNumber(total), bold: true }),
    },
    ...after,
  ]
  flow.heading(title, 70)
  printTable(
    flow,
    columns,
    rows.map((row) => columns.map(({ cell }) => cell(row))),
    title,
  )
}

const figure = (
  title: Message,
  width: number,
  of: (row: ReportStanding) => number | undefined,
): Extra<ReportStanding> => ({
  ...{ title, width, isNumber: true },
  cell(row) {
    const number = of(row)
    return number === undefined ? '' : { text: showNumber(number), bold: true }
  },
})

/** The teams, the players and the chart. Rounds that do not fit beside the standings get tables of their own. */
export function printStandings(flow: Flow, tournament: ReportTournament): void {
  const { standings, teams, arrangement } = tournament
  const rounds = roundColumns(tournament.rounds)
  const fitsBeside = rounds.length <= roundsBesideStandings
  const beside = fitsBeside ? rounds : []
  const byPlaces = arrangement.ranking === 'places'

  if (teams.length > 0)
    printRanked(flow, message('reports.teams'), teams, beside, { who: message('reports.team') })
  printRanked(flow, message('reports.standings'), standings, beside, {
    who: message('reports.player'),
    before: teams.length > 0 ? [{ title: message('reports.team'), cell: ({ team }) => team ?? '' }] : [],
    after: [
      ...(byPlaces ? [figure(message('reports.placePoints'), 52, ({ places }) => places?.total)] : []),
      ...(standings.some(({ final }) => final !== undefined)
        ? [figure(message('reports.final'), 28, ({ final }) => final)]
        : []),
    ],
  })
  for (const sentence of describeRanking(arrangement)) flow.paragraph(sentence, styles.hint)

  flow.heading(message(byPlaces ? 'reports.placePointsChart' : 'reports.totalsChart'), chartHeight)
  drawChart(flow, tournament, rounds.findLast(({ counts }) => counts)?.number ?? 1)
  for (let first = 0; !fitsBeside && first < rounds.length; first += roundsInATable) {
    const some = rounds.slice(first, first + roundsInATable)
    const [from, to] = [some[0]!.number, some.at(-1)!.number]
    const title =
      from === to
        ? message('reports.pointsInRound', { round: to })
        : message('reports.pointsInRounds', { from, to })
    printRanked(flow, title, standings, some, { who: message('reports.player') })
  }
}
