import { shallowRef } from 'vue'
import type { Message } from '../../shared/messages/message.ts'

export interface Confirmation {
  title: Message | string
  /** What would be lost or changed. */
  text: Message | string
  /** What the text refers to, one to a line. */
  items?: string[]
  /** The two buttons, each naming what it does. */
  yes: Message | string
  no: Message | string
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
