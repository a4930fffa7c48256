import type { Family } from './names.ts'
import { message, type Message } from '../messages/message.ts'

/** Told to the players before they write, since it saves more questions than anything else. */
export const writingAdvice: Record<Family, Message> = {
  boggle: message('boggle.writingAdvice'),
  foggle: message('foggle.writingAdvice'),
}
