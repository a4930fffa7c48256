import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import tesseract from 'tesseract.js'
import type { TableView, SheetView } from '../src/main/referee/table/table-view.ts'
import type { Started } from '../src/main/referee/tournament/tournaments.ts'
import type { Client } from '../tests/support/client.ts'
import type { Style } from '../tests/support/sheets-pen.ts'
import { board, names, phoneSide, sheetOf } from './material.ts'
import { median, newFolder, repeat, serving, showTime, timeOf, type Row } from './measure.ts'
import { untilRead } from './until-read.ts'

/** Opens a round, and gives the way to have a photo read in it. */
async function readingRound(call: Client, dataDir: string): Promise<(jpeg: Buffer) => Promise<SheetView>> {
  const { tableId } = await call<Started>('POST', '/tournaments', { players: names.join('\n') })
  const round = `/tables/${tableId}`
  await call('PUT', `${round}/board`, { text: board })
  let count = 0
  return async (jpeg) => {
    await call('POST', `${round}/photos?name=sheet.jpg`, jpeg)
    await untilRead(dataDir, ++count)
    return (await call<TableView>('GET', round)).sheets.at(-1)!
  }
}

function plainTesseract(): Promise<tesseract.Worker> {
  const language = dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng'))
  const offline = { langPath: join(language, '4.0.0_best_int'), cacheMethod: 'none' }
  return tesseract.createWorker('eng', tesseract.OEM.LSTM_ONLY, offline)
}

const sheets = 6

const readingRow = (sheet: string, side: number, most: number, style?: Style): Row => ({
  work: `Reading a sheet of ${sheet}`,
  target: `At most ${most} of plain tesseract.js's time`,
  measure: () =>
    serving(newFolder(), async (call, dataDir) => {
      const read = await readingRound(call, dataDir)
      const worker = await plainTesseract()
      const runs = await repeat(1 + sheets, async (index) => {
        const { jpeg, words } = await sheetOf(index + 1, side, style)
        async function attempt(reader: () => Promise<string[]>) {
          let texts: string[] = []
          const time = await timeOf(async () => (texts = await reader()))
          return { time, right: words.filter((word) => texts.includes(word)).length }
        }
        return {
          ours: await attempt(async () => (await read(jpeg)).entries.map(({ text }) => text)),
          plain: await attempt(async () =>
            (await worker.recognize(jpeg)).data.text.toLowerCase().split(/[^a-z]+/),
          ),
        }
      }).finally(() => worker.terminate())

      // The first sheet warms both up.
      function summary(side: 'ours' | 'plain') {
        const counted = runs.slice(1).map((run) => run[side])
        const time = median(counted.map(({ time }) => time))
        const right = counted.reduce((sum, { right }) => sum + right, 0)
        return { time, text: `${showTime(time)} (${right} of ${30 * sheets} words right)` }
      }
      const [ours, plain] = [summary('ours'), summary('plain')]
      return { text: `${ours.text} against ${plain.text}`, holds: ours.time <= most * plain.time }
    }),
})

export const readLarge = readingRow('30 words, 12 megapixels', phoneSide, 0.5)
export const readSmall = readingRow('30 words, 2 megapixels', 1600, 1)
export const readJoined = readingRow('30 words in joined writing, 12 megapixels', phoneSide, 0.7, 'joined')
