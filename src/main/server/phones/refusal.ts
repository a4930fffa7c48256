import type { ClientErrorStatusCode } from 'hono/utils/http-status'
import { InputError } from '../../../shared/input-error.ts'
import type { Message } from '../../../shared/messages/message.ts'

/** Bad input whose status tells the phone's page whether to try again, or to give the link up. */
export class Refusal extends InputError {
  readonly status: ClientErrorStatusCode

  constructor(status: ClientErrorStatusCode, problem: Message) {
    super(problem)
    this.status = status
  }
}
