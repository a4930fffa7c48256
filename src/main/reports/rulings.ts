import { showChange } from '../../shared/wording.ts'
import type { ReportRound, ReportRuling } from './data.ts'
import type { Flow } from './layout/flow.ts'
import { colours } from './layout/pen.ts'
import { printTable } from './layout/table.ts'
import { showEntry } from './wording.ts'

const reaches: Record<ReportRuling['scope'], string> = {
  round: 'for the round',
  tournament: 'for the tournament',
  house: 'as a house word',
}

function describeEffects(effects: ReportRuling['effects']): string {
  return effects.map(({ name, points }) => `${name}\u00a0${showChange(points)}`).join(', ') || 'No change'
}

/** A ruling has a row for each round that it reached. */
export function printRulings(flow: Flow, rounds: ReportRound[]): void {
  const rows = rounds.flatMap((round) =>
    round.rulings.map(({ text, decision, scope, note, effects }) => [
      round.table === null ? String(round.number) : { text: [String(round.number), `table ${round.table}`] },
      { text: showEntry(round, text), bold: true },
      {
        text: [
          `${decision === 'allow' ? 'Allowed' : 'Refused'} ${reaches[scope]}`,
          ...(note ? [`“${note}”`] : []),
        ],
        colour: decision === 'allow' ? colours.green : colours.red,
      },
      describeEffects(effects),
    ]),
  )
  if (rows.length === 0) return
  flow.heading('Rulings')
  const columns = [
    { title: 'Round', width: 36 },
    { title: 'Entry', width: 90 },
    { title: 'Ruling' },
    { title: 'Effect on the scores' },
  ]
  printTable(flow, columns, rows, 'Rulings')
}
