import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { InputError } from '../../shared/input-error.ts'
import type { Message } from '../../shared/messages/message.ts'

/** Bad input that is answered with a status other than 400. */
export class Refusal extends InputError {
  readonly status: ContentfulStatusCode

  constructor(status: ContentfulStatusCode, problem: Message) {
    super(problem)
    this.status = status
  }
}
