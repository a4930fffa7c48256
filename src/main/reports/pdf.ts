import { buffer } from 'node:stream/consumers'
import { paperSizes, type Paper } from '../../shared/regional.ts'
import { resourcePath } from '../resources.ts'

export type Pdf = PDFKit.PDFDocument

/** A PDF measures in points: multiply millimetres by this. */
export const mm = 72 / 25.4

/** For `pdf.font`. Noto Sans covers Latin with its accents, Greek and Cyrillic. */
export const fonts = {
  regular: resourcePath('fonts', 'NotoSans-Regular.ttf'),
  bold: resourcePath('fonts', 'NotoSans-Bold.ttf'),
}

/** `draw` adds every page, the first included. Pages stay open, so that it can number them at the end. */
export async function makePdf(
  { title, paper, margin = 18 * mm }: { title: string; paper: Paper; margin?: number },
  draw: (pdf: Pdf) => void | Promise<void>,
): Promise<Uint8Array> {
  // Loaded here, since it would slow every launch.
  const { default: PDFDocument } = await import('pdfkit')
  const pdf = new PDFDocument({
    size: [paperSizes[paper].width * mm, paperSizes[paper].height * mm],
    margin,
    font: fonts.regular,
    autoFirstPage: false,
    bufferPages: true,
    info: { Title: title, Creator: 'Strikeout' },
  })
  await draw(pdf)
  pdf.end()
  return buffer(pdf)
}
