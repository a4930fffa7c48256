import { PDFiumLibrary } from '@hyzyla/pdfium'
import Papa from 'papaparse'
import { chooseGame } from '../../../src/main/referee/games/foggle/choose-game.ts'
import { setGrid, setTargets } from '../../../src/main/referee/games/foggle/setup.ts'
import type { Referee } from '../../../src/main/referee/open.ts'
import { closeTable } from '../../../src/main/referee/table/tables.ts'
import { tournamentOn } from '../../support/referee.ts'

/** A key-number round with the key 28, closed. */
export function playFoggle(referee: Referee, lists: Record<string, string>) {
  const game = tournamentOn(referee, { family: 'foggle', players: Object.keys(lists) })
  chooseGame(referee, game.tableId, 'key-number')
  setGrid(referee, game.tableId, '8534/3125/6498/2607')
  setTargets(referee, game.tableId, { key: 28 })
  game.type(game.tableId, lists)
  closeTable(referee, game.tableId)
  return game
}

let library: Promise<PDFiumLibrary> | undefined

export async function readPdf({ bytes }: { bytes: Uint8Array }) {
  const document = await (await (library ??= PDFiumLibrary.init())).loadDocument(bytes)
  const pages = [...document.pages()].map((page) => ({
    text: page.getText().replace(/\s+/g, ' '),
    width: Math.round(page.getOriginalSize().originalWidth),
    pictures: [...page.objects()].filter(({ type }) => type === 'image').length,
  }))
  document.destroy()
  return { pages, text: pages.map(({ text }) => text).join(' ') }
}

export const readCsv = ({ bytes }: { bytes: Uint8Array }) =>
  Papa.parse<Record<string, string>>(new TextDecoder().decode(bytes), { header: true, skipEmptyLines: true })
    .data
