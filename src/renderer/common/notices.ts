import { defineStore } from 'pinia'
import { ref } from 'vue'

interface Notice {
  id: number
  text: string
  isProblem: boolean
}

export const useNotices = defineStore('notices', () => {
  const notices = ref<Notice[]>([])
  let nextId = 0

  function dismiss(id: number): void {
    notices.value = notices.value.filter((notice) => notice.id !== id)
  }

  function add(text: string, isProblem: boolean): number {
    const kept = notices.value.filter((notice) => notice.isProblem && notice.text !== text)
    notices.value = [...kept, { id: ++nextId, text, isProblem }]
    return nextId
  }

  return {
    notices,
    dismiss,
    /** Stays until it is dismissed, so that nothing fails unseen. */
    complain: (text: string): void => void add(text, true),
    tell: (text: string): void => void setTimeout(dismiss, 4000, add(text, false)),
    clear: (): void => void (notices.value = []),
  }
})
