import { toCanvas } from '../../src/main/reader/image/canvas.ts'
import { decodeImage } from '../../src/main/reader/image/decode.ts'
import { areaOfBox, layoutOf } from '../../src/main/answer-sheet/layout.ts'
import { makeAnswerSheets } from '../../src/main/reports/answer-sheets.ts'
import type { Family } from '../../src/shared/games/names.ts'
import { paperSizes, type Paper } from '../../src/shared/regional.ts'
import { photograph, type Shot } from './sheets-camera.ts'
import { makePen, type Style } from './sheets-pen.ts'

export interface AnswerSheetPlan extends Shot {
  name: string
  entries: readonly string[]
  /** Writing elsewhere on the page, at millimetres from its top left. */
  outside?: { text: string; x: number; y: number }[]
  family?: Family
  paper?: Paper
  style?: Style
}

/** A real printed answer sheet, filled in down each column in turn. */
export async function fillAnswerPage(plan: AnswerSheetPlan) {
  const { name, entries, outside = [], family = 'boggle', paper = 'a4', seed = 1 } = plan
  const pdf = await makeAnswerSheets({ family, paper, title: 'Spare time league', players: [{ name }] })
  const page = toCanvas((await decodeImage(pdf, plan.size ?? 1600)).image)
  const scale = page.width / paperSizes[paper].width
  const style = plan.style ?? (family === 'boggle' ? 'capitals' : 'sums')
  const pen = makePen(page.getContext('2d'), style, 8 * scale, seed)

  const boxed = entries.map((text, index) => {
    const { x, y, height } = areaOfBox(layoutOf(family, paper), index)
    return { text, x: x + 3 + (index % 3) * 2, y: y + 0.75 * height }
  })
  const boxes = [...boxed, ...outside].map(({ text, x, y }) => pen.write(text, x * scale, y * scale))
  return { canvas: page, boxes }
}

/** A photo of such a sheet. */
export async function fillAnswerSheet(plan: AnswerSheetPlan) {
  const { canvas, boxes } = await fillAnswerPage(plan)
  const { jpeg, place } = photograph(canvas, plan)
  return { jpeg, boxes: boxes.map(place) }
}
