import { message } from '../../../shared/messages/message.ts'
import { copyOf, sheetsCutFrom } from '../../ledger/queries/sheets.ts'
import type { Columns, Row } from '../../ledger/rows.ts'
import type { Watch } from '../../reader/reader.ts'
import type { Referee } from '../core/referee.ts'
import { endJob, setJob } from '../core/set-job.ts'
import { loadTable } from '../core/table-record.ts'
import { write } from '../core/write.ts'
import { addContents, checkIsOfUse, lookInto } from './contents.ts'
import { byReader } from './owners.ts'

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
  const contents = await lookInto(referee, loadTable(referee, upload.tableId), bytes, watch)
  // An imported one has no sender, and only the game master sends a photo for nobody.
  const diceOf = (upload.sender?.isCamera ?? upload.playerId === null) ? 'room' : 'nobody'
  checkIsOfUse(referee, loadTable(referee, upload.tableId), contents, diceOf)
  return () =>
    write(referee, { step: message('steps.unpack', { title: upload.title }), by: byReader }, () => {
      const { tableId, title, playerId } = store.get('uploads', uploadId)
      const record = loadTable(referee, tableId)
      const cuts = contents.cuts.filter(({ photo }) => !copyOf(store, record.tournament.id, photo.hash))
      const isRepeat = cuts.length < contents.cuts.length
      if (cuts.length === 0) store.update('uploads', uploadId, { outcome: isRepeat ? 'repeat' : 'dice' })
      // The dice in a photo that was sent before may be an earlier round's.
      const fresh = { ...contents, cuts }
      addContents(referee, record, fresh, { title, playerId, uploadId }, isRepeat ? 'nobody' : diceOf)
      if (cuts.length > 0 && sheetsCutFrom(store, uploadId).length === 0)
        store.update('uploads', uploadId, { outcome: 'elsewhere' })
      endJob(referee, { uploadId })
    })
}
