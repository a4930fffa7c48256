import type { PDFiumLibrary, PDFiumPage } from '@hyzyla/pdfium'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import type { ColourImage } from '../image.ts'

let library: Promise<PDFiumLibrary> | undefined

async function open(file: Buffer) {
  const pdfium = await (library ??= import('@hyzyla/pdfium').then(({ PDFiumLibrary }) =>
    PDFiumLibrary.init(),
  ))
  return pdfium.loadDocument(file).catch((error: Error) => {
    throw new InputError(
      /password/i.test(error.message)
        ? 'The PDF is locked with a password. Save it again without one.'
        : 'The PDF is damaged and cannot be opened. Copy it again, or scan the sheets again.',
    )
  })
}

async function render(page: PDFiumPage, longSide: number): Promise<ColourImage> {
  const { originalWidth, originalHeight } = page.getOriginalSize()
  const { width, height, data } = await page.render({
    scale: longSide / Math.max(originalWidth, originalHeight),
  })
  return { width, height, data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length) }
}

/** One page at a time, so that a long scan costs no more memory than a short one. */
export async function* renderPages(file: Buffer, longSide: number) {
  const document = await open(file)
  try {
    const count = document.getPageCount()
    if (count === 0) throw new InputError('The PDF has no pages.')
    if (count > limits.pdfPages)
      throw new InputError(`The PDF has ${count} pages, and the limit is ${limits.pdfPages}.`)
    for (const page of document.pages()) yield { image: await render(page, longSide), count }
  } finally {
    document.destroy()
  }
}
