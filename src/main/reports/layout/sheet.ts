// What answer sheets and worksheets have in common.
import encodeQR from 'qr'
import type { Family } from '../../../shared/games/names.ts'
import type { PlainCode } from '../../../shared/messages/message.ts'
import type { Words } from '../../../shared/messages/words.ts'
import { makeCode, type AnswerSheetCode, type WorksheetCode } from '../../answer-sheet/code.ts'
import { codeModules, corners, layoutOf, type Area, type SheetLayout } from '../../answer-sheet/layout.ts'
import { mm, type Pdf } from '../pdf.ts'
import { lineHeight, type Pen, type Style } from './pen.ts'

export const ruling = '#a9b4c0'

const hints: Record<Family, PlainCode> = { boggle: 'reports.wordSheetHint', foggle: 'reports.sumSheetHint' }

/** Prints one line in the middle of its area's height, and gives its width in millimetres. */
export function printLine(pen: Pen, text: string, area: Area, style: Style): number {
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
  pdf.lineWidth(0.6).stroke(ruling)
}

/** The boxes, the hint on how to fill them, and the corner codes that tell the reader where everything is. */
export function printFrame(
  pdf: Pdf,
  pen: Pen,
  words: Words,
  code: Omit<AnswerSheetCode, 'corner'> | Omit<WorksheetCode, 'corner'>,
): void {
  const layout = layoutOf(code)
  const hint = words.t(hints[code.family])
  const size = Math.min(8, (7.9 * layout.hint.width * mm) / pen.width(hint, { size: 8 }))
  printLine(pen, hint, layout.hint, { size, colour: '#555' })
  printBoxes(pdf, layout)
  for (const corner of corners) printCode(pdf, makeCode({ ...code, corner }), layout.codes[corner])
}
