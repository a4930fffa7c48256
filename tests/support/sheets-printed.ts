import { toCanvas } from '../../src/main/reader/image/canvas.ts'
import { renderPages } from '../../src/main/reader/image/pdf.ts'
import { areaOfBox, layoutOf, type SheetFormat } from '../../src/main/answer-sheet/layout.ts'
import { makeAnswerSheets } from '../../src/main/reports/answer-sheets.ts'
import type { Family } from '../../src/shared/games/names.ts'
import { paperSizes, type Paper } from '../../src/shared/regional.ts'
import { photograph, type Shot } from './sheets-camera.ts'
import { makePen, type Style } from './sheets-pen.ts'

export interface Filling extends Shot {
  entries: readonly string[]
  /** Writing elsewhere on the page, at millimetres from its top left. */
  outside?: { text: string; x: number; y: number }[]
  family?: Family
  paper?: Paper
  style?: Style
}

export interface AnswerSheetPlan extends Filling {
  name: string
  sheetCode?: string
}

export async function printedPages(pdf: Uint8Array, size = 1600) {
  return Array.fromAsync(renderPages(Buffer.from(pdf), size), ({ image }) => toCanvas(image))
}

/** Writes on a printed page, down each column in turn. */
export function fillPage(canvas, plan: Filling & Pick<SheetFormat, 'isWorksheet'>) {
  const { entries, outside = [], family = 'boggle', paper = 'a4', seed = 1, isWorksheet } = plan
  const scale = canvas.width / paperSizes[paper].width
  const style = plan.style ?? (family === 'boggle' ? 'capitals' : 'sums')
  const pen = makePen(canvas.getContext('2d'), style, 8 * scale, seed)

  const boxed = entries.map((text, index) => {
    const { x, y, height } = areaOfBox(layoutOf({ family, paper, isWorksheet }), index)
    return { text, x: x + 3 + (index % 3) * 2, y: y + 0.75 * height }
  })
  const boxes = [...boxed, ...outside].map(({ text, x, y }) => pen.write(text, x * scale, y * scale))
  return { canvas, boxes }
}

/** A real printed answer sheet, filled in. */
export async function fillAnswerPage(plan: AnswerSheetPlan) {
  const { name, sheetCode, family = 'boggle', paper = 'a4' } = plan
  const pdf = await makeAnswerSheets({
    family,
    paper,
    title: 'Spare time league',
    players: [{ name, sheetCode }],
  })
  const [page] = await printedPages(pdf, plan.size)
  return fillPage(page, { ...plan, isWorksheet: false })
}

/** A photo of such a sheet. */
export async function fillAnswerSheet(plan: AnswerSheetPlan) {
  const { canvas, boxes } = await fillAnswerPage(plan)
  const { jpeg, place } = photograph(canvas, plan)
  return { jpeg, boxes: boxes.map(place) }
}

/** A photo of a worksheet's page, filled in. */
export const fillWorksheet = (page, plan: Filling): Buffer =>
  photograph(fillPage(page, { ...plan, isWorksheet: true }).canvas, plan).jpeg
