import { randomInt } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import type { Vocabulary } from '../../shared/games/boggle/lexicon.ts'
import { gameOf } from '../../shared/games/registry.ts'
import type { SetTable } from '../../shared/games/worksheet.ts'
import { InputError } from '../../shared/input-error.ts'
import { about, message } from '../../shared/messages/message.ts'
import type { Paper } from '../../shared/regional.ts'
import type { Setup } from '../../shared/round.ts'
import { makeTable } from './output.ts'

export interface PrepareOptions {
  seed?: number
  pdf?: string
  paper: Paper
  json?: boolean
}

export const seedOf = ({ seed }: PrepareOptions): number => seed ?? randomInt(2 ** 32)

export function diceLines(setup: Setup): string[] {
  const faces = gameOf(setup).facesOf(setup)
  const size = Math.sqrt(faces.length)
  return makeTable(Array.from({ length: size }, (_, row) => faces.slice(row * size, (row + 1) * size)))
}

/** With `--pdf`: a worksheet for each seat, with a line for a name, and then the answer key. */
export async function writeWorksheet(
  { pdf, paper }: PrepareOptions,
  table: SetTable,
  vocabulary?: Vocabulary,
): Promise<void> {
  if (pdf === undefined) return
  const { printWorksheets } = await import('../reports/worksheets/worksheets.ts')
  const title = gameOf(table.setup).label
  const tables = [{ ...table, pages: table.seats.map((seat) => ({ seat })), hasKey: true }]
  const bytes = await printWorksheets({ paper, title, roundNumber: 1, tables }, vocabulary)
  await writeFile(pdf, bytes).catch((cause: NodeJS.ErrnoException) => {
    throw new InputError(about(pdf, message('cli.cannotWrite', { cause: cause.code ?? cause.message })), {
      cause,
    })
  })
}
