import { message } from '../../../shared/messages/message.ts'
import { copyOf, sheetsCutFrom } from '../../ledger/queries/sheets.ts'
import type { Author, Columns, Row } from '../../ledger/rows.ts'
import type { Watch } from '../../reader/reader.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable, loadTables } from '../core/table-record.ts'
import { write } from '../core/write.ts'
import { takeDice } from '../games/boggle/tray.ts'
import { endJob, setJob } from './jobs.ts'
import { addPages, cutIntoSheets } from './photos.ts'

export const byReader: Author = { kind: 'reader' }

/** Part of a step. The file is on disk already, and the reading queue unpacks it. */
export function addUpload(referee: Referee, upload: Omit<Columns['uploads'], 'outcome' | 'removed'>): number {
  const uploadId = referee.store.insert('uploads', { ...upload, outcome: null, removed: false })
  setJob(referee, { uploadId }, 'waiting')
  return uploadId
}

/** Part of a step. */
export function withdrawUpload({ store }: Referee, uploadId: number): void {
  store.update('uploads', uploadId, { removed: true })
  for (const { id } of sheetsCutFrom(store, uploadId)) store.update('sheets', id, { removed: true })
}

export function removeUpload(referee: Referee, uploadId: number): void {
  const { title } = referee.store.get('uploads', uploadId)
  write(referee, { step: message('steps.remove', { title }) }, () => withdrawUpload(referee, uploadId))
}

/** Finds what a phone's photo shows. Resolves to the work that stores it. */
export async function unpack(referee: Referee, upload: Row<'uploads'>, watch: Watch): Promise<() => void> {
  const { store } = referee
  const uploadId = upload.id
  const bytes = await referee.photos.read(upload.hash ?? '')
  const record = loadTable(referee, upload.tableId)
  // In a room, only a photo that names its table may set a board.
  const maySetBoard = upload.sender?.isCamera && loadTables(referee, record.round.id).length === 1
  const isOfDice = maySetBoard && (await takeDice(referee, record, bytes))
  const cuts = isOfDice ? [] : await cutIntoSheets(referee, bytes, watch)
  return () =>
    write(referee, { step: message('steps.unpack', { title: upload.title }), by: byReader }, () => {
      const { tableId, title, playerId } = store.get('uploads', uploadId)
      const fresh = cuts.filter(({ photo }) => !copyOf(store, record.tournament.id, photo.hash))
      if (fresh.length === 0) store.update('uploads', uploadId, { outcome: isOfDice ? 'dice' : 'repeat' })
      addPages(referee, fresh, { tableId, title, playerId, uploadId })
      endJob(referee, { uploadId })
    })
}
