import type { Vocabulary } from '../../../shared/games/boggle/lexicon.ts'
import { familyOf } from '../../../shared/games/names.ts'
import type { SetTable, WorksheetText } from '../../../shared/games/worksheet.ts'
import { worksheetOf } from '../../../shared/games/worksheets.ts'
import { verbatim } from '../../../shared/messages/message.ts'
import type { Paper } from '../../../shared/regional.ts'
import type { SeatOptions } from '../../../shared/round.ts'
import { diceCode, roundCode } from '../../answer-sheet/code.ts'
import { layoutOf } from '../../answer-sheet/layout.ts'
import { openDictionary } from '../../dictionary/dictionary.ts'
import { makeDocument, mediumOf, type Flow } from '../layout/flow.ts'
import { colours } from '../layout/pen.ts'
import { printFrame, printLine, ruling } from '../layout/sheet.ts'
import { mm } from '../pdf.ts'
import { printAnswerKey } from './answer-key.ts'
import { printPanel } from './panel.ts'

export interface WorksheetPage {
  seat: SeatOptions
  /** Without one it is a spare, with a line for a name. */
  player?: { name: string; sheetCode: string }
}

export interface WorksheetsRequest {
  paper: Paper
  locale?: string
  title: string
  roundNumber: number
  dictionaryFile?: string
  tables: (SetTable & { pages: WorksheetPage[]; hasKey: boolean })[]
  /** The target words are printed, and not only counted. */
  showsWords?: boolean
}

function printPage(
  flow: Flow,
  request: WorksheetsRequest,
  { setup }: SetTable,
  { player }: WorksheetPage,
  text: WorksheetText,
): void {
  const { pdf, pen, words } = flow
  const format = { family: familyOf(setup.game), paper: request.paper, isWorksheet: true } as const
  const { name, label, title, panel } = layoutOf(format)
  flow.addBarePage()
  if (player) printLine(pen, player.name, name, { size: 20, bold: true })
  else {
    printLine(pen, words.t('prepare.name'), label!, { size: 10, colour: colours.pencil })
    const y = (name.y + name.height) * mm
    pdf
      .moveTo(name.x * mm, y)
      .lineTo((name.x + name.width) * mm, y)
      .lineWidth(0.6)
      .stroke(ruling)
  }
  printLine(pen, request.title, title, { size: 11 })
  printPanel(flow, setup, { ...text, words: request.showsWords ? text.words : [] }, panel!)
  const round = { round: roundCode(request.roundNumber), dice: diceCode(setup) }
  printFrame(pdf, pen, words, { ...format, ...round, entrant: player?.sheetCode })
}

/** The pages, and after them the answer keys, each starting on a page of its own. */
export function printWorksheets(
  request: WorksheetsRequest,
  vocabulary?: Vocabulary,
  onProgress?: (share: number) => void,
): Promise<Uint8Array> {
  const { title, tables } = request
  const pages = tables.flatMap((table) => table.pages.map((page) => ({ table, page })))
  return makeDocument(verbatim(title), mediumOf(request), (flow) => {
    const texts = new Map<string, WorksheetText>()
    pages.forEach(({ table, page }, at) => {
      const puzzle = JSON.stringify([table.setup, page.seat])
      if (!texts.has(puzzle)) texts.set(puzzle, worksheetOf(table.setup).textOf(table, page.seat, vocabulary))
      printPage(flow, request, table, page, texts.get(puzzle)!)
      onProgress?.(at / pages.length)
    })
    for (const table of tables)
      if (table.hasKey) printAnswerKey(flow, title, table, worksheetOf(table.setup).keyOf(table, vocabulary))
  })
}

export const makeWorksheets = (
  request: WorksheetsRequest,
  onProgress?: (share: number) => void,
): Promise<Uint8Array> =>
  printWorksheets(
    request,
    request.dictionaryFile ? openDictionary(request.dictionaryFile) : undefined,
    onProgress,
  )
