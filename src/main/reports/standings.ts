import { describeRanking } from '../../shared/tournament/arrangement.ts'
import type { Tally } from '../../shared/tournament/standings.ts'
import { showNumber } from '../../shared/wording.ts'
import type { ReportStanding, ReportTournament } from './data.ts'
import { chartHeight, drawChart } from './layout/chart.ts'
import { styles, type Flow } from './layout/flow.ts'
import { printTable, type Cell, type Column } from './layout/table.ts'
import { roundColumns, type RoundColumn } from './wording.ts'

const roundsBesideStandings = 6
const roundsInATable = 10

type Ranked = Tally & { rank: number; name: string }
type Extra<Row> = Column & { cell(row: Row): Cell }

/** Players or teams, with the points of these rounds. */
function printRanked<Row extends Ranked>(
  flow: Flow,
  title: string,
  rows: Row[],
  rounds: RoundColumn[],
  { who, before = [], after = [] }: { who: string; before?: Extra<Row>[]; after?: Extra<Row>[] },
): void {
  const byRound = rounds.map(({ number, counts, provisional }): Extra<Row> => ({
    ...{ title: `R${number}${provisional ? '?' : ''}`, width: 24, isNumber: true },
    cell({ points }) {
      const scored = points[number - 1] ?? null
      return scored === null ? '–' : { text: showNumber(scored), struck: !counts }
    },
  }))
  const columns: Extra<Row>[] = [
    { title: 'Place', width: 26, cell: ({ rank }) => String(rank) },
    { title: who, cell: ({ name }) => ({ text: name, bold: true }) },
    ...before,
    ...byRound,
    {
      title: 'Total',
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
  title: string,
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

  if (teams.length > 0) printRanked(flow, 'Teams', teams, beside, { who: 'Team' })
  printRanked(flow, 'Standings', standings, beside, {
    who: 'Player',
    before: teams.length > 0 ? [{ title: 'Team', cell: ({ team }) => team ?? '' }] : [],
    after: [
      ...(byPlaces ? [figure('Place points', 52, ({ places }) => places?.total)] : []),
      ...(standings.some(({ final }) => final !== undefined)
        ? [figure('Final', 28, ({ final }) => final)]
        : []),
    ],
  })
  for (const sentence of describeRanking(arrangement)) flow.paragraph(sentence, styles.hint)

  flow.heading(`${byPlaces ? 'Place points' : 'Totals'} after each round`, chartHeight)
  drawChart(flow, tournament, rounds.findLast(({ counts }) => counts)?.number ?? 1)
  for (let first = 0; !fitsBeside && first < rounds.length; first += roundsInATable) {
    const some = rounds.slice(first, first + roundsInATable)
    const [from, to] = [some[0]?.number, some.at(-1)?.number]
    const title = from === to ? `Points in round ${to}` : `Points in rounds ${from} to ${to}`
    printRanked(flow, title, standings, some, { who: 'Player' })
  }
}
