import type { PDFiumLibrary, PDFiumPage } from '@hyzyla/pdfium'
import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { limits } from '../../../shared/limits.ts'
import type { ColourImage } from './image.ts'
import { checkPixelCount } from './inspect.ts'

const damagedPdf = (): InputError => new InputError(message('paper.damagedPdf'))

let library: Promise<PDFiumLibrary> | undefined

async function open(file: Buffer) {
  const pdfium = await (library ??= import('@hyzyla/pdfium').then(({ PDFiumLibrary }) =>
    PDFiumLibrary.init(),
  ))
  return pdfium.loadDocument(file).catch((error: Error) => {
    const locked = /password/i.test(error.message)
    throw locked ? new InputError(message('paper.lockedPdf')) : damagedPdf()
  })
}

/** A scanned page is a picture, and has a photo's limit. */
async function checkPictures(page: PDFiumPage): Promise<void> {
  for (const object of page.objects()) {
    if (object.type === 'image') checkPixelCount(await object.getImageDataRaw())
  }
}

async function render(page: PDFiumPage, longSide: number): Promise<ColourImage> {
  await checkPictures(page)
  const { originalWidth, originalHeight } = page.getOriginalSize()
  const scaled = (side: number) =>
    Math.max(1, Math.round((side * longSide) / Math.max(originalWidth, originalHeight)))
  const { width, height, data } = await page.render({
    width: scaled(originalWidth),
    height: scaled(originalHeight),
  })
  return { width, height, data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length) }
}

/** One page at a time, so that a long scan costs no more memory than a short one. */
export async function* renderPages(file: Buffer, longSide: number) {
  const document = await open(file)
  try {
    const count = document.getPageCount()
    if (count === 0) throw new InputError(message('paper.emptyPdf'))
    if (count > limits.pdfPages)
      throw new InputError(message('paper.tooManyPages', { pages: count, limit: limits.pdfPages }))
    for (const page of document.pages()) yield { image: await render(page, longSide), count }
  } catch (error) {
    throw error instanceof InputError ? error : damagedPdf()
  } finally {
    document.destroy()
  }
}
