import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { packageRoot } from '../../resources.ts'

export const secondModelFiles = { network: 'inference.onnx', settings: 'inference.yml' }

const missingFrom = (folder: string): string | undefined =>
  Object.values(secondModelFiles).find((name) => !existsSync(join(folder, name)))

export function checkSecondModelFiles(folder: string): void {
  const missing = missingFrom(folder)
  if (missing) throw new InputError(message('models.secondLacksFile', { folder, file: missing }))
}

export interface SecondModel {
  folder: string
  source: 'variable' | 'chosen' | 'downloaded'
}

/**
 * The copy to read with: that of `STRIKEOUT_SECOND_MODEL`, or else the chosen one, or else the one that set-up
 * downloaded. The variable's folder is given whatever it holds, so that loading it says what is wrong.
 */
export function findSecondModel(chosen?: string): SecondModel | undefined {
  const named = process.env.STRIKEOUT_SECOND_MODEL
  if (named) return named === 'none' ? undefined : { folder: resolve(named), source: 'variable' }
  if (chosen && !missingFrom(chosen)) return { folder: chosen, source: 'chosen' }
  const folder = join(packageRoot, 'models', 'second')
  return missingFrom(folder) ? undefined : { folder, source: 'downloaded' }
}
