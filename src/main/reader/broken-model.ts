import { InputError } from '../../shared/input-error.ts'
import { message } from '../../shared/messages/message.ts'

/** Rethrows the failure to load one of the models that Strikeout ships, as something that a person can act on. */
export const brokenModel =
  (file: string) =>
  (error: unknown): never => {
    const [cause = ''] = (error instanceof Error ? error.message : String(error)).split('\n')
    throw new InputError(message('reader.modelBroken', { file, cause }), { cause: error })
  }
