import { rankedTally } from '../../../shared/tournament/standings.ts'
import type { ReportTournament } from '../data.ts'
import { styles, type Flow } from './flow.ts'
import { colours } from './pen.ts'

export const chartHeight = 190
const labelHeight = 12
const lineColours = ['#1f5aa6', '#b03a2e', '#1d7340', '#7b3f9e', '#8a5a00', '#00727a', '#a53470', '#5c6600']

/** Round numbers from `low` to `high`, about five of them. */
function levelsBetween(low: number, high: number): number[] {
  const rough = Math.max(1, (high - low) / 6)
  const unit = 10 ** Math.floor(Math.log10(rough))
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10)
  const first = Math.ceil(low / step)
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step)
}

/** Each player's total after each round. The leaders' lines are named, and the rest are grey. */
export function drawChart(flow: Flow, tournament: ReportTournament, rounds: number): void {
  const { goal } = tournament
  // A final can rank a player over one with a higher total, and the labels go down the chart.
  const standings = tournament.standings
    .map((row) => ({ ...rankedTally(row), name: row.name }))
    .sort((a, b) => b.total - a.total)
  const { pdf, pen, words } = flow
  const left = flow.left + 34
  const right = flow.left + flow.width - 110
  const top = flow.y + 12
  const bottom = flow.y + chartHeight - 22
  const target = goal.kind === 'race' ? goal.target : 0
  const totals = standings.flatMap(({ running }) => [Math.min(...running), Math.max(...running)])
  const [low, high] = [Math.min(0, ...totals), Math.max(1, target, ...totals)]
  const x = (round: number): number => left + ((right - left) * round) / rounds
  const y = (points: number): number => bottom - ((bottom - top) * (points - low)) / (high - low)
  const across = (level: number) => pdf.moveTo(left, y(level)).lineTo(right, y(level)).lineWidth(0.5)

  for (const level of levelsBetween(low, high)) {
    across(level).stroke(level === 0 ? colours.pencil : colours.rule)
    pen.write(words.t('rules.number', { n: level }), left - 5, y(level) - 6, styles.hint, 'right')
  }
  if (target) {
    across(target).dash(3, { space: 3 }).stroke(colours.ink).undash()
    pen.write(words.t('reports.target', { target }), left + 3, y(target) - 12, styles.hint)
  }
  pen.write(words.t('reports.round'), left - 5, bottom + 6, styles.hint, 'right')
  const stride = Math.ceil(rounds / 15)
  for (let round = stride; round <= rounds; round += stride)
    pen.write(String(round), x(round), bottom + 6, styles.hint, 'centre')

  for (const [place, { running }] of [...standings.entries()].reverse()) {
    const colour = lineColours[place]
    pdf.moveTo(x(0), y(0))
    running.slice(0, rounds).forEach((total, index) => pdf.lineTo(x(index + 1), y(total)))
    pdf
      .lineJoin('round')
      .lineWidth(colour ? 1.5 : 0.5)
      .stroke(colour ?? '#b9bcc2')
  }
  const named = standings.slice(0, lineColours.length)
  let labelY = -Infinity
  named.forEach(({ name, total }, place) => {
    const style = { size: 8.5, bold: true, colour: lineColours[place] }
    const lowest = bottom - (named.length - 1 - place) * labelHeight
    labelY = Math.max(Math.min(y(total), lowest), labelY + labelHeight)
    pdf.circle(right, y(total), 2).fill(style.colour)
    pdf
      .moveTo(right, y(total))
      .lineTo(right + 12, labelY)
      .lineWidth(0.3)
      .stroke(style.colour)
    pen.write(pen.fit(name, style, 95), right + 15, labelY - 6, style)
  })
  flow.y += chartHeight
}
