import { InputError } from '../../shared/input-error.ts'

/** One line for the game master about any failure. */
export function describeTrouble(error: unknown): string {
  if (error instanceof InputError) return error.message
  return `Something went wrong: ${error instanceof Error ? error.message : String(error)}`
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
