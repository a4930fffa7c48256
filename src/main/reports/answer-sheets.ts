import type { Family } from '../../shared/games/names.ts'
import { InputError } from '../../shared/input-error.ts'
import type { Paper } from '../../shared/regional.ts'
import { message } from '../../shared/messages/message.ts'
import { nameCode } from '../answer-sheet/code.ts'
import { layoutOf } from '../answer-sheet/layout.ts'
import { mediumOf } from './layout/flow.ts'
import { Pen } from './layout/pen.ts'
import { printFrame, printLine } from './layout/sheet.ts'
import { makePdf } from './pdf.ts'

export interface AnswerSheetsRequest {
  family: Family
  paper: Paper
  locale?: string
  title: string
  players: readonly { name: string; sheetCode?: string }[]
}

/** A page for each player, good for any round. */
export async function makeAnswerSheets(request: AnswerSheetsRequest): Promise<Uint8Array> {
  const { family, paper, title, players } = request
  if (players.length === 0) throw new InputError(message('reports.noPlayersForSheets'))
  const format = { family, paper, isWorksheet: false } as const
  const layout = layoutOf(format)
  const { words } = mediumOf(request)
  return makePdf({ title, paper, margin: 0 }, (pdf) => {
    const pen = new Pen(pdf)
    for (const { name, sheetCode: entrant } of players) {
      pdf.addPage()
      const nameWidth = printLine(pen, name, layout.name, { size: 20, bold: true })
      const titleWidth = printLine(pen, title, layout.title, { size: 11 })
      printFrame(pdf, pen, words, { ...format, entrant, name: nameCode(name), nameWidth, titleWidth })
    }
  })
}
