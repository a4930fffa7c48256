import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import type { Referee } from '../core/referee.ts'
import { setJob } from '../core/set-job.ts'
import { loadTable } from '../core/table-record.ts'
import { noStep, write } from '../core/write.ts'

export function cancelReading(referee: Referee, tableId: number): void {
  const { sheets, uploads } = loadTable(referee, tableId)
  write(referee, noStep, () => {
    for (const { id, status } of sheets)
      if (status === 'waiting') setJob(referee, { sheetId: id }, 'cancelled')
    for (const { id, status } of uploads)
      if (status === 'waiting') setJob(referee, { uploadId: id }, 'cancelled')
  })
}

export function readAgain(referee: Referee, sheetId: number): void {
  if (!referee.store.find('pages', { id: referee.store.get('sheets', sheetId).id }))
    throw new InputError(message('referee.typedListHasNoPhoto'))
  write(referee, noStep, () => setJob(referee, { sheetId }, 'waiting'))
}

/** One that has been cut into sheets already is left as it is. */
export function unpackAgain(referee: Referee, uploadId: number): void {
  if (referee.store.find('jobs', { uploadId }))
    write(referee, noStep, () => setJob(referee, { uploadId }, 'waiting'))
}
