import encodeQR from 'qr'
import type { Family } from '../../shared/games/names.ts'
import { InputError } from '../../shared/input-error.ts'
import type { Paper } from '../../shared/regional.ts'
import { message, type PlainCode } from '../../shared/messages/message.ts'
import { makeCode, playerKey } from '../answer-sheet/code.ts'
import { codeModules, corners, layoutOf, type Area, type SheetLayout } from '../answer-sheet/layout.ts'
import { mediumOf } from './layout/flow.ts'
import { lineHeight, Pen, type Style } from './layout/pen.ts'
import { makePdf, mm, type Pdf } from './pdf.ts'

export interface AnswerSheetsRequest {
  family: Family
  paper: Paper
  locale?: string
  title: string
  players: readonly { name: string }[]
}

const hints: Record<Family, PlainCode> = { boggle: 'reports.wordSheetHint', foggle: 'reports.sumSheetHint' }

/** Prints one line in the middle of its area's height, and gives its width in millimetres. */
function printLine(pen: Pen, text: string, area: Area, style: Style): number {
  const line = pen.fit(text, style, area.width * mm)
  pen.write(line, area.x * mm, (area.y + area.height / 2) * mm - lineHeight(style) / 2, style)
  return pen.width(line, style) / mm
}

function printCode(pdf: Pdf, text: string, area: Area): void {
  const rows = encodeQR(text, 'raw', { version: 1, ecc: 'quartile', border: 1 }).slice(1, -1)
  const module = (area.width * mm) / codeModules
  rows.forEach((row, y) =>
    row.slice(1, -1).forEach((dark, x) => {
      if (dark) pdf.rect(area.x * mm + x * module, area.y * mm + y * module, module, module)
    }),
  )
  pdf.fill('black')
}

/** Unbroken, pale lines, which the reader takes out as it does the ruling of squared paper. */
function printBoxes(pdf: Pdf, { grid, columns, rows }: SheetLayout): void {
  for (let column = 0; column <= columns; column++) {
    const x = (grid.x + (grid.width * column) / columns) * mm
    pdf.moveTo(x, grid.y * mm).lineTo(x, (grid.y + grid.height) * mm)
  }
  for (let row = 0; row <= rows; row++) {
    const y = (grid.y + (grid.height * row) / rows) * mm
    pdf.moveTo(grid.x * mm, y).lineTo((grid.x + grid.width) * mm, y)
  }
  pdf.lineWidth(0.6).stroke('#a9b4c0')
}

/** A page for each player, whose corner codes tell the reader the player and where everything is printed. */
export async function makeAnswerSheets(request: AnswerSheetsRequest): Promise<Uint8Array> {
  const { family, paper, title, players } = request
  if (players.length === 0) throw new InputError(message('reports.noPlayersForSheets'))
  const layout = layoutOf(family, paper)
  return makePdf({ title, paper, margin: 0 }, (pdf) => {
    const pen = new Pen(pdf)
    const hint = mediumOf(request).words.t(hints[family])
    const hintSize = Math.min(8, (7.9 * layout.hint.width * mm) / pen.width(hint, { size: 8 }))
    for (const { name } of players) {
      pdf.addPage()
      const nameWidth = printLine(pen, name, layout.name, { size: 20, bold: true })
      const titleWidth = printLine(pen, title, layout.title, { size: 11 })
      printLine(pen, hint, layout.hint, { size: hintSize, colour: '#555' })
      printBoxes(pdf, layout)
      const sheet = { family, paper, player: playerKey(name), nameWidth, titleWidth }
      for (const corner of corners) printCode(pdf, makeCode({ ...sheet, corner }), layout.codes[corner])
    }
  })
}
