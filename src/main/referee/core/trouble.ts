import { InputError, problemIn } from '../../../shared/input-error.ts'
import { message, sentences, type Message } from '../../../shared/messages/message.ts'
import { faultOf, faultWords } from '../../ledger/faults.ts'
import { markSuspect } from '../../ledger/recovery.ts'
import { ReaderCrash } from '../../reader/process/child.ts'
import type { Referee } from './referee.ts'

/** One line for the game master about any failure. */
export function describeTrouble(error: unknown): Message {
  if (error instanceof ReaderCrash) return error.problem
  const fault = faultOf(error)
  if (!fault) return problemIn(error)
  const { cause, remedy } = faultWords[fault]
  return sentences(
    message('ledger.notDone', { cause }),
    remedy,
    fault !== 'damaged' && message('ledger.restIsSafe'),
  )
}

/** Damage that shows in play may lie where the quick check at opening does not look. */
export function noteDamage({ layout }: Referee, error: unknown): void {
  if (faultOf(error) === 'damaged') markSuspect(layout)
}

/** Bad input as a value, where the rest of the work goes on. */
export function problemOf(check: () => unknown): Message | null {
  try {
    check()
    return null
  } catch (error) {
    if (error instanceof InputError) return error.problem
    throw error
  }
}
