import type { Paper } from '../../shared/regional.ts'
import { message, type Fact, type Message } from '../../shared/messages/message.ts'
import { makeDocument, mediumOf, styles, type Flow } from './layout/flow.ts'
import { colours, lineHeight, type Style } from './layout/pen.ts'

export interface SeatingPlan {
  /** The tournament's name, and the round's. */
  name: string
  round: Fact
  tables: { number: number; players: { name: string; team?: string }[] }[]
  paper: Paper
  locale?: string
}

const columns = 3
const gap = 18
const nameStyle: Style = { size: 12 }
const leading = lineHeight(nameStyle) + 2
/** With more, a name is quicker to find in a list by the alphabet. */
const mostWithoutIndex = 40

const columnWidth = (flow: Flow): number => (flow.width - gap * (columns - 1)) / columns

function printLine(
  flow: Flow,
  column: number,
  y: number,
  name: string,
  note = '',
  style = styles.hint as Style,
): void {
  const { pen } = flow
  const width = columnWidth(flow)
  const x = flow.left + column * (width + gap)
  const fitted = pen.fit(note, style, width * 0.4)
  pen.write(pen.fit(name, nameStyle, width - pen.width(fitted, style) - 6), x, y, nameStyle)
  pen.write(fitted, x + width, y + nameStyle.size - style.size, style, 'right')
}

function printTables(flow: Flow, { tables }: SeatingPlan): void {
  for (let first = 0; first < tables.length; first += columns) {
    const row = tables.slice(first, first + columns)
    const lines = Math.max(...row.map(({ players }) => players.length))
    flow.y += 12
    flow.need((lines + 1) * leading)
    row.forEach(({ number }, column) =>
      flow.pen.write(
        flow.words.t('reports.table', { number }),
        flow.left + column * (columnWidth(flow) + gap),
        flow.y,
        styles.heading,
      ),
    )
    for (let line = 0; line < lines; line++) {
      flow.y += leading
      flow.need(leading)
      row.forEach(({ players: { [line]: player } }, column) => {
        if (player) printLine(flow, column, flow.y, player.name, player.team)
      })
    }
    flow.y += leading
  }
}

function printIndex(flow: Flow, { tables }: SeatingPlan, startPage: () => void): void {
  const left = tables
    .flatMap(({ number, players }) => players.map(({ name }) => ({ name, number })))
    .sort((a, b) => a.name.localeCompare(b.name, flow.words.locale, { numeric: true }))
  while (left.length > 0) {
    startPage()
    const page = left.splice(0, columns * Math.floor((flow.height - 40) / leading))
    const lines = Math.ceil(page.length / columns)
    page.forEach(({ name, number }, at) =>
      printLine(flow, Math.floor(at / lines), flow.y + (at % lines) * leading, name, String(number), {
        ...nameStyle,
        bold: true,
        colour: colours.accent,
      }),
    )
  }
}

/** Who sits where, to pin up. */
export function makeSeatingPlan(plan: SeatingPlan): Promise<Uint8Array> {
  return makeDocument(message('reports.seatingTitle', { name: plan.name }), mediumOf(plan), (flow) => {
    function startPage(title: Message): void {
      flow.startPart(plan.name)
      flow.paragraph(title, styles.title)
    }
    startPage(message('reports.theTables', { round: plan.round }))
    printTables(flow, plan)
    if (plan.tables.flatMap(({ players }) => players).length > mostWithoutIndex)
      printIndex(flow, plan, () => startPage(message('reports.findYourTable', { round: plan.round })))
  })
}
