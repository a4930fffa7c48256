import type { Message } from '../../../shared/messages/message.ts'
import type { JobState } from '../../ledger/rows.ts'
import type { Referee } from './referee.ts'

type JobTarget = { sheetId: number } | { uploadId: number }

export function setJob(
  { store }: Referee,
  target: JobTarget,
  status: JobState,
  problem: Message | null = null,
): void {
  const job = store.find('jobs', target)
  if (job) store.update('jobs', job.id, { status, problem })
  else store.insert('jobs', { uploadId: null, sheetId: null, ...target, status, problem })
}

export function endJob({ store }: Referee, target: JobTarget): void {
  const job = store.find('jobs', target)
  if (job) store.remove('jobs', job.id)
}
