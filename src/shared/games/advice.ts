import type { Family } from './names.ts'
import { interim, type Interim } from '../interim.ts'
import { message } from '../messages/message.ts'

/** Told to the players before they write, since it saves more questions than anything else. */
export const writingAdvice: Record<Family, Interim> = {
  boggle: interim(message('boggle.writingAdvice')),
  foggle: interim(message('foggle.writingAdvice')),
}
