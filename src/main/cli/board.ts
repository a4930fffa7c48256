import { makeBoardText } from '../../shared/games/boggle/board.ts'
import { InputError } from '../../shared/input-error.ts'
import type { LanguageName } from '../../shared/languages/names.ts'
import { blame } from '../files/read.ts'
import { createReader } from '../reader/process/client.ts'
import { readPhoto } from './given-photos.ts'
import { print, printJson, tell } from './output.ts'
import { sayDoubts } from './photo-dice.ts'

export async function readBoard(
  path: string,
  options: { language?: LanguageName; json?: boolean },
): Promise<void> {
  const file = readPhoto(path)
  const reader = createReader()
  try {
    const tray = await reader.readTray(file, options.language)
    if (tray.shows !== 'tray') throw new InputError(tray.problem)
    const { board, doubts } = tray
    if (options.json) return printJson({ board: makeBoardText(board), unsure: doubts.map(({ die }) => die) })
    // The doubts go to standard error, so that the output can be handed to `solve --board`.
    print([makeBoardText(board)])
    for (const doubt of sayDoubts(tray)) tell(doubt)
  } catch (error) {
    throw blame(path, error)
  } finally {
    await reader.close()
  }
}
