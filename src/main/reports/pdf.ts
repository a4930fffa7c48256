import { buffer } from 'node:stream/consumers'
import { paperSizes, type Paper } from '../../shared/paper.ts'
import { resourcePath } from '../resources.ts'

export type Pdf = PDFKit.PDFDocument

/** A PDF measures in points: multiply millimetres by this. */
export const mm = 72 / 25.4

/** Names for `pdf.font`. Noto Sans covers Latin with its accents, Greek and Cyrillic. */
export const fonts = { regular: 'regular', bold: 'bold' } as const

/** `draw` adds every page, the first included. Pages stay open, so that it can number them at the end. */
export async function makePdf(
  { title, paper, margin = 18 * mm }: { title: string; paper: Paper; margin?: number },
  draw: (pdf: Pdf) => void | Promise<void>,
): Promise<Uint8Array> {
  // Loaded here, since it would slow every launch.
  const { default: PDFDocument } = await import('pdfkit')
  const regular = resourcePath('fonts', 'NotoSans-Regular.ttf')
  const pdf = new PDFDocument({
    size: [paperSizes[paper].width * mm, paperSizes[paper].height * mm],
    margin,
    font: regular,
    autoFirstPage: false,
    bufferPages: true,
    info: { Title: title, Creator: 'Strikeout' },
  })
  pdf.registerFont(fonts.regular, regular)
  pdf.registerFont(fonts.bold, resourcePath('fonts', 'NotoSans-Bold.ttf'))
  await draw(pdf)
  pdf.end()
  return buffer(pdf)
}

/** The text on one line, cut with an ellipsis where the current font would make it wider than `width`. */
export function fitText(pdf: Pdf, text: string, width: number): string {
  const line = text.normalize('NFC').replace(/\s+/g, ' ').trim()
  if (pdf.widthOfString(line) <= width) return line
  let kept = ''
  for (const character of line) {
    if (pdf.widthOfString(`${kept}${character}…`) > width) break
    kept += character
  }
  return `${kept.trimEnd()}…`
}
