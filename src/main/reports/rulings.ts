import type { ReportRound, ReportRuling } from './data.ts'
import type { Flow, Text } from './layout/flow.ts'
import { colours } from './layout/pen.ts'
import { printTable } from './layout/table.ts'
import { showChange, showEntry } from './wording.ts'
import { message, type PlainCode } from '../../shared/messages/message.ts'

const outcomes: Record<ReportRuling['decision'], Record<ReportRuling['scope'], PlainCode>> = {
  allow: {
    round: 'reports.allowedForRound',
    tournament: 'reports.allowedForTournament',
    house: 'reports.allowedAsHouseWord',
  },
  refuse: {
    round: 'reports.refusedForRound',
    tournament: 'reports.refusedForTournament',
    house: 'reports.refusedAsHouseWord',
  },
}

const describeEffects = (flow: Flow, effects: ReportRuling['effects']): Text =>
  effects.map(({ name, points }) => `${name}\u00a0${flow.say(showChange(points))}`).join(', ') ||
  message('reports.noEffect')

/** A ruling has a row for each round that it reached. */
export function printRulings(flow: Flow, rounds: ReportRound[]): void {
  const rows = rounds.flatMap((round) =>
    round.rulings.map(({ text, decision, scope, note, effects }) => [
      round.table === null
        ? String(round.number)
        : { text: [String(round.number), message('reports.atTable', { table: round.table })] },
      { text: showEntry(round, { text }), bold: true },
      {
        text: [message(outcomes[decision][scope]), ...(note ? [message('reports.note', { note })] : [])],
        colour: decision === 'allow' ? colours.green : colours.red,
      },
      describeEffects(flow, effects),
    ]),
  )
  if (rows.length === 0) return
  flow.heading(message('reports.rulings'))
  const columns = [
    { title: message('reports.round'), width: 36 },
    { title: message('reports.entry'), width: 90 },
    { title: message('reports.ruling') },
    { title: message('reports.effect') },
  ]
  printTable(flow, columns, rows, message('reports.rulings'))
}
