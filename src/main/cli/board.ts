import { makeBoardText } from '../../shared/games/boggle/board.ts'
import { showFace, showPlace } from '../../shared/games/boggle/dice.ts'
import { InputError } from '../../shared/input-error.ts'
import { limits } from '../../shared/limits.ts'
import { blame, readInput } from '../files/read.ts'
import { createReader } from '../reader/process/client.ts'
import { print, printJson, tell } from './output.ts'

export async function readBoard(path: string, options: { json?: boolean }): Promise<void> {
  const file = readInput(path, 'A photo', limits.photoBytes)
  const reader = createReader()
  try {
    const tray = await reader.readTray(file)
    if (tray.shows !== 'tray') throw new InputError(tray.problem)
    const { board, doubts } = tray
    if (options.json) return printJson({ board: makeBoardText(board), unsure: doubts.map(({ die }) => die) })
    // The doubts go to standard error, so that the output can be handed to `solve --board`.
    print([makeBoardText(board)])
    for (const { die, faces } of doubts)
      tell(
        `check ${showPlace(board, die)}: it was read as ${showFace(faces[0]!)}, but may be ${showFace(faces[1]!)}`,
      )
  } catch (error) {
    throw blame(path, error)
  } finally {
    await reader.close()
  }
}
