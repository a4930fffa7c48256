import { reactive, watch } from 'vue'
import type { TrayOutcome } from '../../main/referee/games/boggle/tray.ts'
import type { Message } from '../../shared/messages/message.ts'
import { phoneLimits, phonePhotoTooLarge } from '../../shared/phone.ts'
import { tell, view } from './laptop.ts'
import { newKey } from './memory.ts'
import { forget, keep, keptPhotos, type Subject, type Unsent } from './unsent.ts'

/** A photo that the laptop does not have yet. */
export interface Parcel extends Unsent {
  /** How much of it has gone. */
  share: number
  failure?: { why: Message | string; isFinal?: boolean }
  question?: Extract<TrayOutcome, { kind: 'ask' }>['question']
}

export const outbox = reactive(new Set<Parcel>())
export const isOnItsWay = ({ failure, question }: Parcel): boolean => !failure && !question

export function discard(parcel: Parcel): void {
  outbox.delete(parcel)
  void forget(parcel.id)
}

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
  else discard(parcel)
}

let last = Promise.resolve()

/** One after another, behind the page, so that the camera is ready for the next at once. */
export function post(parcel: Parcel, agreed = false): void {
  Object.assign(parcel, { share: 0, failure: undefined, question: undefined })
  last = last.then(() => deliver(parcel, agreed))
}

const hasArrived = ({ id }: Unsent): boolean => view.value?.shots.some((shot) => shot.id === id) ?? false

function enqueue(unsent: Unsent): void {
  if (hasArrived(unsent)) return void forget(unsent.id)
  const parcel = reactive({ ...unsent, share: 0 })
  outbox.add(parcel)
  post(parcel)
}

export function send(photo: File, subject: Subject = {}): void {
  const { playerId, tableId } = subject
  for (const other of outbox) {
    const isSame = other.subject.playerId === playerId && other.subject.tableId === tableId
    // The camera's next photo of sheets is of other sheets, so it mends nothing.
    if (isSame && (playerId ?? tableId) && !isOnItsWay(other)) discard(other)
  }
  const unsent = { id: newKey(), photo, subject, round: view.value?.round ?? 1 }
  void keep(unsent)
  enqueue(unsent)
}

// The laptop keeps a shot once, however often it is sent.
void keptPhotos().then((kept) => kept.forEach(enqueue))

// A photo may have arrived although its answer did not, and last round's failures are of no more use.
watch(view, (now, before) => {
  for (const parcel of outbox) {
    if (hasArrived(parcel) || (before && now?.round !== before.round && !isOnItsWay(parcel))) discard(parcel)
  }
})
