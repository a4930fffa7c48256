import type { Message } from './messages/message.ts'
import { english } from './messages/words.ts'

/** A message that some callers still take for text. It is English until they have all moved. */
export type Interim = Message & string

export const interim = (said: Message): Interim => english.say(said) as Interim
