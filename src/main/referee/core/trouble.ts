import { InputError } from '../../../shared/input-error.ts'
import { faultOf, faultWords } from '../../ledger/faults.ts'
import { markSuspect } from '../../ledger/recovery.ts'
import { ReaderCrash } from '../../reader/process/child.ts'
import type { Referee } from './referee.ts'

/** One line for the game master about any failure. */
export function describeTrouble(error: unknown): string {
  if (error instanceof InputError || error instanceof ReaderCrash) return error.message
  const fault = faultOf(error)
  if (!fault) return `Something went wrong: ${error instanceof Error ? error.message : String(error)}`
  const { cause, remedy } = faultWords[fault]
  const comfort = fault === 'damaged' ? '' : ' Everything before it is safe.'
  return `That could not be done: ${cause}. ${remedy}${comfort}`
}

/** Damage that shows in play may lie where the quick check at opening does not look. */
export function noteDamage({ layout }: Referee, error: unknown): void {
  if (faultOf(error) === 'damaged') markSuspect(layout)
}

/** Bad input as a value, where the rest of the work goes on. */
export function problemOf(check: () => unknown): string | null {
  try {
    check()
    return null
  } catch (error) {
    if (error instanceof InputError) return error.message
    throw error
  }
}
