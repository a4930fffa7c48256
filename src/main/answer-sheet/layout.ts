import type { Family } from '../../shared/games/names.ts'
import { paperSizes, type Paper } from '../../shared/regional.ts'
import type { PlanePoint } from '../reader/answer-sheet/projection.ts'

// Printed sheets outlive a release: a change here needs a new version in `code.ts`.

export const corners = ['top-left', 'top-right', 'bottom-right', 'bottom-left'] as const
export type Corner = (typeof corners)[number]

/** In millimetres from the top left of the page. */
export interface Area {
  x: number
  y: number
  width: number
  height: number
}

export interface SheetFormat {
  family: Family
  paper: Paper
  /** It shows a round's dice and task above the boxes. */
  isWorksheet: boolean
}

export interface SheetLayout {
  codes: Record<Corner, Area>
  /** Holds the name, the title and the hint. */
  heading: Area
  name: Area
  title: Area
  hint: Area
  /** On a worksheet: the dice, and the text beside them. */
  panel?: Area
  /** On a spare worksheet: the word before the line for a name. */
  label?: Area
  /** The answer boxes, together. */
  grid: Area
  columns: number
  rows: number
}

/** The side of the smallest QR code, whose modules are the largest and so the easiest to photograph. */
export const codeModules = 21

const margin = 12
const codeSide = 20
const gap = 6

/** Sheets that are already printed rely on these. */
const printed: Record<Family, { columns: number; hintWidth: number }> = {
  boggle: { columns: 3, hintWidth: 114 },
  foggle: { columns: 2, hintWidth: 123 },
}

/** The name has room for a child's hand, and the hint stands between the bottom codes. */
function asWorksheet(sheet: SheetLayout): SheetLayout {
  const { grid, name, title, hint, codes, rows } = sheet
  const panel = { ...grid, height: 54 }
  const taken = panel.height + gap
  return {
    ...sheet,
    panel,
    name: { ...name, height: 14 },
    label: { ...name, y: name.y + 8, width: 16, height: 5 },
    title: { ...title, y: margin + 14.5 },
    hint: { ...hint, y: codes['bottom-left'].y + 8 },
    grid: { ...grid, y: grid.y + taken, height: grid.height - taken },
    rows: rows - 4,
  }
}

export function layoutOf({ family, paper, isWorksheet }: SheetFormat): SheetLayout {
  const { width, height } = paperSizes[paper]
  const [right, bottom] = [width - margin - codeSide, height - margin - codeSide]
  const inset = margin + codeSide + gap
  const code = (x: number, y: number): Area => ({ x, y, width: codeSide, height: codeSide })
  const line = (y: number, lineHeight: number): Area => ({ x: inset, y, width: 134, height: lineHeight })
  const sheet: SheetLayout = {
    codes: {
      'top-left': code(margin, margin),
      'top-right': code(right, margin),
      'bottom-right': code(right, bottom),
      'bottom-left': code(margin, bottom),
    },
    heading: line(margin - 2, codeSide + 3),
    name: line(margin - 1, 10),
    title: line(margin + 9.5, 6),
    hint: { ...line(margin + 16, 4.5), width: printed[family].hintWidth },
    grid: { x: margin, y: inset, width: width - 2 * margin, height: height - 2 * inset },
    columns: printed[family].columns,
    rows: paper === 'a4' ? 16 : 15,
  }
  return isWorksheet ? asWorksheet(sheet) : sheet
}

/** The answer box that holds a point of the page, counted down each column in turn. */
export function boxAt({ grid, columns, rows }: SheetLayout, { x, y }: PlanePoint): number | undefined {
  const column = Math.floor(((x - grid.x) / grid.width) * columns)
  const row = Math.floor(((y - grid.y) / grid.height) * rows)
  return column >= 0 && column < columns && row >= 0 && row < rows ? column * rows + row : undefined
}

export const holds = ({ x, y, width, height }: Area, point: PlanePoint): boolean =>
  point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height

export function areaOfBox({ grid, columns, rows }: SheetLayout, box: number): Area {
  const [width, height] = [grid.width / columns, grid.height / rows]
  return { x: grid.x + Math.floor(box / rows) * width, y: grid.y + (box % rows) * height, width, height }
}
