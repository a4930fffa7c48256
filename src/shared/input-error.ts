import { message, type Message } from './messages/message.ts'
import { english } from './messages/words.ts'

/** Bad input, with a one-line message for the person who gave it. Any other error is a fault of ours. */
export class InputError extends Error {
  override name = 'InputError'
  readonly problem: Message

  constructor(problem: Message, options?: ErrorOptions) {
    super(english.say(problem), options)
    this.problem = problem
  }
}

/** What to tell a person about any failure. */
export const problemIn = (error: unknown): Message =>
  error instanceof InputError
    ? error.problem
    : message('common.fault', { detail: error instanceof Error ? error.message : String(error) })
