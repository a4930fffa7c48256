import { createCanvas, type Canvas } from '@napi-rs/canvas'
import type { Box } from '../../src/shared/reading.ts'
import { photograph, type Shot } from './sheets-camera.ts'
import { makePen, seededRandom, type Style } from './sheets-pen.ts'

export interface SheetPlan extends Shot {
  entries: readonly string[]
  /** Written at the top. */
  name?: string
  /** `capitals` unless an entry holds a digit, then `sums`. */
  style?: Style
  /** Those of the entries that the writer crossed out. */
  crossedOut?: readonly string[]
  paper?: 'ruled' | 'squared' | 'plain'
}

const page = { width: 1130, height: 1520, margin: 110, firstLine: 250, lineGap: 66, lines: 18 }

export function drawPaper(paper: SheetPlan['paper']): Canvas {
  const canvas = createCanvas(page.width, page.height)
  const context = canvas.getContext('2d')
  context.fillStyle = '#faf7ee'
  context.fillRect(0, 0, page.width, page.height)
  context.fillStyle = '#b3c6dc'
  if (paper === 'squared') {
    const gap = page.lineGap / 2
    for (let y = page.firstLine % gap; y < page.height; y += gap) context.fillRect(0, y, page.width, 1.2)
    for (let x = gap; x < page.width; x += gap) context.fillRect(x, 0, 1.2, page.height)
  } else if (paper === 'ruled') {
    for (let y = page.firstLine - page.lineGap; y < page.height; y += page.lineGap)
      context.fillRect(0, y, page.width, 1.5)
    context.fillStyle = '#e3a5a5'
    context.fillRect(page.margin - 20, 0, 1.5, page.height)
  }
  return canvas
}

/** A handwritten list, down each column in turn, with the box of each entry. */
export function drawPage(plan: SheetPlan): { canvas: Canvas; boxes: Box[]; nameBox?: Box } {
  const { entries, name, seed = 1, crossedOut = [], paper = 'ruled' } = plan
  const hasSums = entries.some((entry) => /\d/.test(entry))
  const columns = Math.min(hasSums ? 2 : 3, Math.ceil(entries.length / 10))
  const rows = Math.ceil(entries.length / columns)
  if (rows > page.lines) throw new Error(`${entries.length} entries do not fit on one sheet`)

  const canvas = drawPaper(paper)
  const pen = makePen(canvas.getContext('2d'), plan.style ?? (hasSums ? 'sums' : 'capitals'), 46, seed)
  const random = seededRandom(seed + 1)
  const nameBox = name ? pen.write(name, page.width * 0.4, 130) : undefined
  const boxes = entries.map((entry, index) => {
    const x = page.margin + (Math.floor(index / rows) * (page.width - page.margin)) / columns + random() * 20
    const box = pen.write(entry, x, page.firstLine + (index % rows) * page.lineGap - 4 - random() * 4)
    if (crossedOut.includes(entry)) pen.crossOut(box)
    return box
  })

  return { canvas, boxes, nameBox }
}

/** A photo of such a list. */
export async function drawSheet(plan: SheetPlan): Promise<{ jpeg: Buffer; boxes: Box[]; nameBox?: Box }> {
  const { canvas, boxes, nameBox } = drawPage(plan)
  const { jpeg, place } = photograph(canvas, plan)
  return { jpeg, boxes: boxes.map(place), nameBox: nameBox && place(nameBox) }
}
