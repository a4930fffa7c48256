import type { Message } from './messages/message.ts'

export type Interim = Message

export const interim = (said: Message): Interim => said
