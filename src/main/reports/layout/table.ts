import { styles, type Flow, type Text } from './flow.ts'
import { colours, lineHeight, type Style } from './pen.ts'
import { message } from '../../../shared/messages/message.ts'

export interface Column {
  title: Text
  /** In points. Columns without one share what is left. */
  width?: number
  isNumber?: boolean
}

interface TextCell extends Partial<Omit<Style, 'size'>> {
  /** Each starts a new line. */
  text: Text | Text[]
}

/** A picture is a JPEG, fitted to the column. */
export type Cell = Text | TextCell | { picture: Buffer }

const gap = 7
const padding = 2
const pictureHeight = 26
const body: Style = { size: 9 }
const leading = lineHeight(body)

/** A table that runs over as many pages as it needs, with its titles and its `name` again on each. */
export class PdfTable {
  readonly #flow: Flow
  readonly #name: Text | undefined
  readonly #columns: (Column & { x: number; width: number })[]
  #isStarted = false

  constructor(flow: Flow, columns: Column[], name?: Text) {
    const fixed = columns.reduce((sum, { width = 0 }) => sum + width, gap * (columns.length - 1))
    const share = (flow.width - fixed) / columns.filter(({ width }) => width === undefined).length
    let next = flow.left
    this.#flow = flow
    this.#name = name
    this.#columns = columns.map(({ width = share, ...column }) => {
      const x = next
      next += width + gap
      return { ...column, width, x }
    })
  }

  #write(index: number, text: string, y: number, style: Style): void {
    const { x, width, isNumber } = this.#columns[index]!
    this.#flow.pen.write(text, isNumber ? x + width : x, y, style, isNumber ? 'right' : 'left')
  }

  #rule(colour: string): void {
    const { pdf, left, y } = this.#flow
    const { x, width } = this.#columns.at(-1)!
    pdf
      .moveTo(left, y)
      .lineTo(x + width, y)
      .lineWidth(0.5)
      .stroke(colour)
  }

  #makeRoom(height: number): void {
    const flow = this.#flow
    if (!flow.need(height + (this.#isStarted ? 0 : leading + padding)) && this.#isStarted) return
    if (this.#isStarted && this.#name)
      flow.paragraph(message('reports.continued', { title: this.#name }), styles.lead)
    this.#isStarted = true
    this.#columns.forEach(({ title }, index) => this.#write(index, flow.say(title), flow.y, styles.hint))
    flow.y += leading + padding
    this.#rule(colours.pencil)
  }

  add(cells: Cell[]): void {
    const flow = this.#flow
    const laid = this.#columns.map(({ x, width }, index) => {
      const cell = cells[index] ?? ''
      if (typeof cell !== 'string' && 'picture' in cell) return { ...cell, x, width, lines: [], style: body }
      const { text, ...style } = typeof cell === 'string' || 'code' in cell ? { text: cell } : cell
      const lines = [text]
        .flat()
        .flatMap((line) => flow.pen.wrap(flow.say(line), { ...body, ...style }, width))
      return { x, width, lines, style: { ...body, ...style }, picture: undefined }
    })
    const lineCount = Math.max(...laid.map(({ lines }) => lines.length))
    const textHeight = lineCount * leading
    const height = Math.max(textHeight, laid.some(({ picture }) => picture) ? pictureHeight : 0)
    // A row stays whole, unless it is so tall that it would leave half a page empty.
    this.#makeRoom(Math.min(height + 2 * padding, flow.height / 3))
    flow.y += padding
    for (const { picture, x, width } of laid)
      if (picture) flow.pdf.image(picture, x, flow.y, { fit: [width, pictureHeight], valign: 'center' })
    flow.y += (height - textHeight) / 2
    for (let line = 0; line < lineCount; line++) {
      if (line > 0) this.#makeRoom(leading)
      laid.forEach(({ lines, style }, index) => this.#write(index, lines[line] ?? '', flow.y, style))
      flow.y += leading
    }
    flow.y += (height - textHeight) / 2 + padding
    this.#rule(colours.rule)
  }
}

export function printTable(flow: Flow, columns: Column[], rows: Cell[][], name?: Text): void {
  const table = new PdfTable(flow, columns, name)
  for (const row of rows) table.add(row)
  flow.y += 6
}
