import { ref } from 'vue'
import { limits } from '../../shared/limits.ts'
import { message } from '../../shared/messages/message.ts'
import { api } from '../common/api.ts'
import { attempt, command } from '../common/command.ts'
import { useNotices } from '../common/notices.ts'
import { pickFiles, sizeProblem } from '../common/pick-files.ts'
import { usePlace } from '../play/place.ts'
import { routeId } from '../router.ts'

export const photoTypes = 'image/*,.heic,.heif,.pdf'

/** Files on their way to the ledger. */
export const sending = ref(0)

const isList = (file: File): boolean => /\.(txt|csv|tsv|md)$/i.test(file.name)

export async function handInList(playerId: number, body: string | File): Promise<boolean> {
  const request = { ...usePlace().atTable.value, query: { playerId: String(playerId) } }
  const subject = body instanceof File ? body.name : undefined
  return Boolean(await command(() => api.tables[':id'].lists.$post(request, { init: { body } }), subject))
}

/** One at a time and in order. A file that is refused gets its own notice, and the rest go on. */
export async function handInFiles(files: readonly File[], playerId?: number): Promise<void> {
  const atTable = usePlace().atTable.value
  // Away from a table's own screens, nothing says whose dice a photo shows.
  const anyTable = String(usePlace().hasTables.value && !routeId('tableId'))
  const notices = useNotices()
  sending.value += files.length
  for (const file of files) {
    const problem = sizeProblem(file, limits.photoBytes)
    const query = { name: file.name, playerId: playerId?.toString(), anyTable }
    if (problem) notices.complain(problem)
    else if (!isList(file))
      await attempt(
        () => api.tables[':id'].photos.$post({ ...atTable, query }, { init: { body: file } }),
        file.name,
      )
    else if (playerId) await handInList(playerId, file)
    else notices.complain(message('sheets.listNeedsPlayer', { name: file.name }))
    sending.value--
  }
}

/** Photos of any kind: the referee finds the dice and the sheets in them. */
export const pickPhotos = async (playerId?: number): Promise<void> =>
  handInFiles(await pickFiles(photoTypes), playerId)
