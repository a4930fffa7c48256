import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { Message } from '../../shared/messages/message.ts'
import { glanceMilliseconds } from './glance.ts'
import { say } from './words.ts'

interface Notice {
  id: number
  text: string
  isProblem: boolean
  /** What failed. The notice goes when the same thing works. */
  cause?: string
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

  function add(said: Message | string, isProblem: boolean, cause?: string, at = Date.now()): number {
    const text = say(said)
    drop((old) => !old.isProblem || old.text === text || (cause !== undefined && old.cause === cause))
    notices.value.push({ id: ++nextId, text, isProblem, cause, at })
    return nextId
  }

  return {
    notices,
    dismiss,
    /** Stays until it is dismissed, mended or left behind, so that nothing fails unseen. */
    complain: (text: Message | string, cause?: string): void => void add(text, true, cause),
    /** For trouble that has nothing to do with the screen, and stays until it is dismissed. */
    alarm: (text: Message | string): void => void add(text, true, undefined, Infinity),
    tell: (text: Message | string): void => void setTimeout(dismiss, readingMilliseconds, add(text, false)),
    mended: (cause: string): void => drop((notice) => notice.cause === cause),
    /** A problem goes with the screen, or the dialog opened `since` then, that it appeared on. */
    moveOn(since = 0): void {
      for (const { id, isProblem, at } of notices.value) {
        if (!isProblem || at < since || at === Infinity) continue
        // One that came as the screen went has not been seen, so it gets the time to be read.
        if (Date.now() - at < glanceMilliseconds) setTimeout(dismiss, readingMilliseconds, id)
        else dismiss(id)
      }
    },
    clear: (): void => drop(() => true),
  }
})
