import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { Message } from '../../shared/messages/message.ts'
import { glanceMilliseconds } from './glance.ts'
import { say } from './words.ts'

export interface NoticeAction {
  label: string
  act(): unknown
}

interface Notice {
  id: number
  text: string
  /** A remark passes by itself. News stays until it is dismissed, or there is more. */
  kind: 'problem' | 'news' | 'remark'
  /** What failed. The notice goes when the same thing works. */
  cause?: string
  action?: NoticeAction
  /** When it appeared. */
  at: number
}

const readingMilliseconds = 4000

export const useNotices = defineStore('notices', () => {
  const notices = ref<Notice[]>([])
  let nextId = 0

  function drop(isGone: (notice: Notice) => boolean): void {
    notices.value = notices.value.filter((notice) => !isGone(notice))
  }
  const dismiss = (id: number): void => drop((notice) => notice.id === id)

  function add(said: Message | string, notice: Pick<Notice, 'kind'> & Partial<Notice>): number {
    const text = say(said)
    drop(
      (old) =>
        (old.kind === 'remark' && notice.kind !== 'news') ||
        old.text === text ||
        (notice.cause !== undefined && old.cause === notice.cause),
    )
    notices.value.push({ id: ++nextId, text, at: Date.now(), ...notice })
    return nextId
  }

  return {
    notices,
    dismiss,
    /** Stays until it is dismissed, mended or left behind, so that nothing fails unseen. */
    complain: (text: Message | string, cause?: string): void => void add(text, { kind: 'problem', cause }),
    /** For trouble that has nothing to do with the screen, and stays until it is dismissed. */
    alarm: (text: Message | string): void => void add(text, { kind: 'problem', at: Infinity }),
    announce: (text: Message | string, action?: NoticeAction): void =>
      void add(text, { kind: 'news', cause: 'news', action }),
    dropNews: (): void => drop(({ kind }) => kind === 'news'),
    tell: (text: Message | string): void =>
      void setTimeout(dismiss, readingMilliseconds, add(text, { kind: 'remark' })),
    mended: (cause: string): void => drop((notice) => notice.cause === cause),
    /** A problem goes with the screen, or the dialog opened `since` then, that it appeared on. */
    moveOn(since = 0): void {
      for (const { id, kind, at } of notices.value) {
        if (kind !== 'problem' || at < since || at === Infinity) continue
        // One that came as the screen went has not been seen, so it gets the time to be read.
        if (Date.now() - at < glanceMilliseconds) setTimeout(dismiss, readingMilliseconds, id)
        else dismiss(id)
      }
    },
    clear: (): void => drop(() => true),
  }
})
