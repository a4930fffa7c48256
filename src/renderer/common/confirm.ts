import { shallowRef } from 'vue'

export interface Confirmation {
  title: string
  /** What would be lost or changed. */
  text: string
  /** What the text refers to, one to a line. */
  items?: string[]
  /** The two buttons, each naming what it does. */
  yes: string
  no: string
}

export const confirming = shallowRef<Confirmation & { answer(isYes: boolean): void }>()

/** Asks before a step that could be a slip of the hand. Enter and Esc both say no. */
export function confirmFirst(confirmation: Confirmation): Promise<boolean> {
  confirming.value?.answer(false)
  return new Promise((resolve) => {
    confirming.value = {
      ...confirmation,
      answer(isYes) {
        confirming.value = undefined
        resolve(isYes)
      },
    }
  })
}
