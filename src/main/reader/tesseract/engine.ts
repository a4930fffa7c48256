import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import type { PSM, Worker } from 'tesseract.js'

export interface Line {
  text: string
  /** Tesseract's own figure for its least certain character, from 0 to 1. */
  certainty: number
}

let started: Promise<Worker> | undefined

async function start(): Promise<Worker> {
  const { default: tesseract } = await import('tesseract.js')
  const language = dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng'))
  return new Promise((resolve, reject) => {
    // Without its own path and `cacheMethod`, it downloads the language and writes a copy in the working folder.
    const options = { langPath: join(language, '4.0.0_best_int'), cacheMethod: 'none', errorHandler: reject }
    // Its word lists would bend a misspelling into a word.
    const config = { load_system_dawg: '0', load_freq_dawg: '0' }
    tesseract.createWorker('eng', tesseract.OEM.LSTM_ONLY, options, config).then(resolve, reject)
  })
}

/** Reads an image file as one line of text. */
export async function readLine(image: Buffer): Promise<Line> {
  const worker = await (started ??= start())
  const settings = { tessedit_pageseg_mode: '7' as PSM, user_defined_dpi: '300', debug_file: '/dev/null' }
  const { data } = await worker.recognize(image, settings as object, { text: true, blocks: true })
  const symbols = (data.blocks ?? [])
    .flatMap((block) => block.paragraphs)
    .flatMap((paragraph) => paragraph.lines)
    .flatMap((line) => line.words)
    .flatMap((word) => word.symbols)
  const certainty = symbols.length ? Math.min(...symbols.map((symbol) => symbol.confidence)) / 100 : 0
  return { text: data.text.trim(), certainty }
}

/** Decodes an image file, and reads nothing in it. */
export async function convertToPng(image: Buffer): Promise<Buffer> {
  const worker = await (started ??= start())
  const { data } = await worker.recognize(image, {}, { text: false, imageColor: true })
  return Buffer.from(data.imageColor!.split(',')[1]!, 'base64')
}

/** Its thread keeps a process alive until this is called. */
export async function stopTesseract(): Promise<void> {
  const stopping = started
  started = undefined
  await (await stopping)?.terminate()
}
