import { message } from '../../../shared/messages/message.ts'
import { copyOf, sheetsCutFrom } from '../../ledger/queries/sheets.ts'
import type { Columns, Row } from '../../ledger/rows.ts'
import type { Watch } from '../../reader/reader.ts'
import type { Referee } from '../core/referee.ts'
import { endJob, setJob } from '../core/set-job.ts'
import { loadTable } from '../core/table-record.ts'
import { write } from '../core/write.ts'
import { addContents, checkIsOfUse, lookInto, type Contents, type DiceOf } from './contents.ts'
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

/** An imported one has no sender, and only the game master sends a photo for nobody. */
const diceOfUpload = ({ sender, playerId }: Row<'uploads'>): DiceOf =>
  (sender?.isCamera ?? playerId === null) ? 'room' : 'nobody'

/** Stores what a phone's photo shows, as the reader's step. */
export function keepUnpacked(referee: Referee, uploadId: number, contents: Contents): void {
  const { store } = referee
  const upload = store.get('uploads', uploadId)
  const { tableId, title, playerId } = upload
  write(referee, { step: message('steps.unpack', { title }), by: byReader }, () => {
    const record = loadTable(referee, tableId)
    const cuts = contents.cuts.filter(({ photo }) => !copyOf(store, record.tournament.id, photo.hash))
    const isRepeat = cuts.length < contents.cuts.length
    if (cuts.length === 0) store.update('uploads', uploadId, { outcome: isRepeat ? 'repeat' : 'dice' })
    // The dice in a photo that was sent before may be an earlier round's.
    const diceOf = isRepeat ? 'nobody' : diceOfUpload(upload)
    addContents(referee, record, { ...contents, cuts }, { title, playerId, uploadId }, diceOf)
    if (cuts.length > 0 && sheetsCutFrom(store, uploadId).length === 0)
      store.update('uploads', uploadId, { outcome: 'elsewhere' })
    endJob(referee, { uploadId })
  })
}

/** Finds what a phone's photo shows. Resolves to the work that stores it. */
export async function unpack(referee: Referee, upload: Row<'uploads'>, watch: Watch): Promise<() => void> {
  const bytes = await referee.photos.read(upload.hash ?? '')
  const contents = await lookInto(referee, loadTable(referee, upload.tableId), bytes, watch)
  checkIsOfUse(referee, loadTable(referee, upload.tableId), contents, diceOfUpload(upload))
  return () => keepUnpacked(referee, upload.id, contents)
}
