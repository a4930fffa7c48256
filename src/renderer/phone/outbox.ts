import { reactive, watch } from 'vue'
import type { TrayOutcome } from '../../main/referee/games/boggle/tray.ts'
import type { Message } from '../../shared/messages/message.ts'
import { phoneLimits, phonePhotoTooLarge } from '../../shared/phone.ts'
import { tell, view } from './laptop.ts'
import { newKey } from './memory.ts'

/** What a photo is of: a player's sheet, a table's dice, or with neither any sheets. */
export interface Subject {
  playerId?: number
  tableId?: number
  /** The shot of which it is a retake. */
  replaces?: string
}

/** A photo that the laptop does not have yet. */
export interface Parcel {
  id: string
  photo: File
  subject: Subject
  /** A second try is for the round of the first, even if another has begun. */
  round: number
  /** How much of it has gone. */
  share: number
  failure?: { why: Message | string; isFinal?: boolean }
  question?: Extract<TrayOutcome, { kind: 'ask' }>['question']
}

export const outbox = reactive(new Set<Parcel>())
export const isOnItsWay = ({ failure, question }: Parcel): boolean => !failure && !question

async function deliver(parcel: Parcel, agreed: boolean): Promise<void> {
  const { id, photo, subject, round } = parcel
  if (photo.size > phoneLimits.photoBytes)
    return void (parcel.failure = { why: phonePhotoTooLarge, isFinal: true })
  const fields = Object.entries({ id, round, agreed, ...subject }).filter(([, value]) => value)
  const query = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]))
  const { body, problem, isFinal } = await tell<TrayOutcome | { kind?: undefined }>(
    'POST',
    `${subject.tableId ? 'dice' : 'shots'}?${query}`,
    { photo, onProgress: (share) => (parcel.share = share) },
  )
  if (problem) parcel.failure = { why: problem, isFinal }
  else if (body?.kind === 'no-tray') parcel.failure = { why: body.problem, isFinal: true }
  else if (body?.kind === 'ask') parcel.question = body.question
  else outbox.delete(parcel)
}

let last = Promise.resolve()

/** One after another, behind the page, so that the camera is ready for the next at once. */
export function post(parcel: Parcel, agreed = false): void {
  Object.assign(parcel, { share: 0, failure: undefined, question: undefined })
  last = last.then(() => deliver(parcel, agreed))
}

export function send(photo: File, subject: Subject = {}): void {
  const { playerId, tableId } = subject
  for (const other of outbox) {
    const isSame = other.subject.playerId === playerId && other.subject.tableId === tableId
    // The camera's next photo of sheets is of other sheets, so it mends nothing.
    if (isSame && (playerId ?? tableId) && !isOnItsWay(other)) outbox.delete(other)
  }
  const parcel = reactive({ id: newKey(), photo, subject, round: view.value?.round ?? 1, share: 0 })
  outbox.add(parcel)
  post(parcel)
}

// A photo may have arrived although its answer did not, and last round's failures are of no more use.
watch(view, (now, before) => {
  for (const parcel of outbox) {
    const hasArrived = now?.shots.some(({ id }) => id === parcel.id)
    if (hasArrived || (now?.round !== before?.round && !isOnItsWay(parcel))) outbox.delete(parcel)
  }
})
