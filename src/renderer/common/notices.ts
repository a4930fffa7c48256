import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { Message } from '../../shared/messages/message.ts'
import { say } from './words.ts'

interface Notice {
  id: number
  text: string
  isProblem: boolean
  /** What failed. The notice goes when the same thing works. */
  cause?: string
  /** When the time to read it began. */
  at: number
}

const readingMilliseconds = 1500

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
    tell: (text: Message | string): void => void setTimeout(dismiss, 4000, add(text, false)),
    mended: (cause: string): void => drop((notice) => notice.cause === cause),
    /** On leaving a screen, or a dialog opened `since` then, its problems go, once there has been time to read them. */
    moveOn: (since = 0): void =>
      drop(({ isProblem, at }) => isProblem && at >= since && Date.now() - at > readingMilliseconds),
    clear: (): void => drop(() => true),
  }
})
