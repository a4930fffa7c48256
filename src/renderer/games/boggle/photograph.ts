import { ref } from 'vue'
import type { TrayOutcome } from '../../../main/referee/games/boggle/tray.ts'
import { limits } from '../../../shared/limits.ts'
import { api } from '../../common/api.ts'
import { command } from '../../common/command.ts'
import { confirmFirst } from '../../common/confirm.ts'
import { useNotices } from '../../common/notices.ts'
import { sizeProblem } from '../../common/pick-files.ts'
import { say } from '../../common/words.ts'
import { usePlace } from '../../play/place.ts'
import { useTable } from '../../play/table.ts'

export const isReadingDice = ref(false)

/** Ends as `ask` when the game master said no, and as nothing after a failure, which has its notice. */
async function send(file: File): Promise<TrayOutcome | undefined> {
  const problem = sizeProblem(file, limits.photoBytes)
  if (problem) return void useNotices().complain(problem)
  const atTable = usePlace().atTable.value
  async function post(agreed: boolean): Promise<TrayOutcome | undefined> {
    const request = { ...atTable, query: { agreed: String(agreed) } }
    isReadingDice.value = true
    const outcome = await command(
      () => api.tables[':id'].tray.$post(request, { init: { body: file } }),
      file.name,
    )
    isReadingDice.value = false
    return outcome
  }
  const outcome = await post(false)
  return outcome?.kind === 'ask' && (await confirmFirst(outcome.question)) ? post(true) : outcome
}

/** Sets the board from a photo that is meant to be of the dice. False if it has to be taken again. */
export async function photographDice(file: File): Promise<boolean> {
  const outcome = await send(file)
  if (outcome?.kind === 'set') useNotices().mended('no tray')
  if (outcome?.kind === 'no-tray') useNotices().complain(say(outcome.problem), 'no tray')
  return outcome !== undefined && outcome.kind !== 'no-tray'
}

/** Where a board is wanted, sets it from the first of these files that shows a tray. Gives back those that may be sheets. */
export async function takeDiceFrom(files: File[], isBoardStep = false): Promise<File[]> {
  const table = useTable().table.value
  const photos = files.filter(({ name, type }) => type.startsWith('image/') || /\.hei[cf]$/i.test(name))
  const isForBoard = isBoardStep && files.length === 1
  if (table?.round.game !== 'boggle' || (table.setup && !isForBoard)) return files
  if (isForBoard && !table.setup && photos[0]) {
    await photographDice(photos[0])
    return []
  }
  for (const photo of photos) {
    const outcome = await send(photo)
    if (!outcome || outcome.kind === 'no-tray') continue
    const mayHoldSheets = outcome.kind === 'set' && outcome.besideSheets && !isForBoard
    return mayHoldSheets ? files : files.filter((file) => file !== photo)
  }
  return files
}
