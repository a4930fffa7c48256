import { gameOf } from '../../../shared/games/registry.ts'
import type { KeyPart, SetTable } from '../../../shared/games/worksheet.ts'
import { message } from '../../../shared/messages/message.ts'
import { besideDice } from '../layout/dice.ts'
import { styles, type Flow } from '../layout/flow.ts'
import { lineHeight } from '../layout/pen.ts'
import { mm } from '../pdf.ts'

function printAnswers(flow: Flow, answers: string[]): void {
  const { pen } = flow
  const style = styles.body
  const widest = Math.max(...answers.map((answer) => pen.width(answer, style))) + 12
  const columns = Math.max(1, Math.min(8, Math.floor(flow.width / widest)))
  for (let first = 0; first < answers.length; first += columns) {
    flow.need(lineHeight(style))
    answers
      .slice(first, first + columns)
      .forEach((answer, at) => pen.write(answer, flow.left + (at * flow.width) / columns, flow.y, style))
    flow.y += lineHeight(style)
  }
}

export function printAnswerKey(flow: Flow, title: string, table: SetTable, parts: KeyPart[]): void {
  const heading = flow.say(message('prepare.keyTitle', { title }))
  flow.startPart(heading)
  flow.paragraph(heading, styles.title)
  besideDice(flow, table.setup, 38 * mm, (indent) => {
    for (const rule of gameOf(table.setup).describeRules(table)) flow.paragraph(rule, styles.body, indent)
  })
  for (const { heading, note, answers } of parts) {
    flow.heading(heading, 30, styles.lead)
    if (note) flow.paragraph(note, styles.hint)
    printAnswers(
      flow,
      answers.map((text) => flow.words.t('prepare.withOwnSigns', { text })),
    )
  }
}
