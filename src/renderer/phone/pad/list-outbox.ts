// What was typed and the laptop does not have yet. It outlasts a reload, and is sent until it gets an answer.
import { reactive, watch } from 'vue'
import type { ListChange } from '../../../main/referee/phones/typed-list.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import { tell, view } from '../laptop.ts'
import { recall, remember } from '../memory.ts'

interface Change extends ListChange {
  /** The round and the player that it was typed for. */
  owner: string
}

interface Unsent {
  changes: Change[]
  /** What the laptop would not take. It stays on show until its writer has seen it. */
  refused: { text: string; isTakenBack?: boolean; why: Message; shownTo?: string }[]
  draft: { owner?: string; text: string }
}

const retryMilliseconds = 500

export const unsent = reactive<Unsent>({
  ...{ changes: [], refused: [], draft: { text: '' } },
  ...(JSON.parse(recall('list') || '{}') as Partial<Unsent>),
})
watch(unsent, () => remember('list', JSON.stringify(unsent)))

function ownerNow(): string | undefined {
  const now = view.value
  return now && !now.isCamera && now.me ? `${now.roundId} ${now.me.id}` : undefined
}

async function outcomeOf({ owner, ...json }: Change): Promise<Message | 'taken' | 'unanswered'> {
  if (!ownerNow()) return 'unanswered'
  if (owner !== ownerNow()) return message('phone.wasForAnotherList')
  const { problem, isFinal } = await tell('PUT', 'list', { json, patience: 5000 })
  return !problem ? 'taken' : isFinal ? problem : 'unanswered'
}

let isSending = false

/** In the order in which they were made. */
async function sendAll(): Promise<void> {
  if (isSending) return
  isSending = true
  for (let change = unsent.changes[0]; change; change = unsent.changes[0]) {
    const outcome = await outcomeOf(change)
    if (outcome === 'unanswered') {
      await new Promise((resolve) => setTimeout(resolve, retryMilliseconds))
      continue
    }
    const { text, isTakenBack } = change
    if (outcome !== 'taken' && text)
      unsent.refused.push({ text, isTakenBack, why: outcome, shownTo: ownerNow() })
    unsent.changes.shift()
  }
  isSending = false
}
void sendAll()

export function changeList(change: Omit<ListChange, 'round'>): void {
  unsent.changes.push({ ...change, round: view.value!.round, owner: ownerNow()! })
  void sendAll()
}

/** As a new round starts, the last one's notices make room for the dice. */
export function dropOldNotices(): void {
  unsent.refused = unsent.refused.filter(({ shownTo }) => shownTo === ownerNow())
}

export const setDraft = (text: string): void => void (unsent.draft = { owner: ownerNow(), text })

/** Half an entry could cost points, so one that was never added does not count. Its writer is told. */
export function abandonDraft(): void {
  const text = unsent.draft.text.trim()
  if (text) unsent.refused.push({ text, why: message('phone.wasNotAdded'), shownTo: ownerNow() })
  setDraft('')
}

watch(view, (now) => {
  const isOpen = now && !now.isCamera && now.me?.pad && unsent.draft.owner === ownerNow()
  if (ownerNow() && !isOpen && unsent.draft.text) abandonDraft()
})

const bare = (text: string): string => text.toLowerCase().replaceAll(' ', '')
export const isSameEntry = (a: string, b: string): boolean => bare(a) === bare(b)

/** The laptop's list as it will be once everything has been sent. */
export function withUnsent(entries: readonly string[]): { text: string; isSent: boolean }[] {
  let list = entries.map((text) => ({ text, isSent: true }))
  for (const { text, isTakenBack } of unsent.changes.filter(({ owner }) => owner === ownerNow())) {
    if (!text) continue
    if (isTakenBack) list = list.filter((entry) => !isSameEntry(entry.text, text))
    else if (!list.some((entry) => isSameEntry(entry.text, text))) list.push({ text, isSent: false })
  }
  return list
}
