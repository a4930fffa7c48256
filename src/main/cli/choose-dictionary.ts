import { existsSync } from 'node:fs'
import { InputError } from '../../shared/input-error.ts'
import { builtInDictionaries, builtInFile, findBuiltIn } from '../dictionary/built-in.ts'
import { openDictionary, parseDictionary, type Dictionary } from '../dictionary/dictionary.ts'
import { tell } from './output.ts'

export interface Chosen {
  dictionary: Dictionary
  /** Only for a word list, which has no compiled file. */
  compiled?: Buffer
}

const lists = new Map<string, Chosen>()

/** A built-in dictionary by its name, or else the word list at `path`. */
export async function chooseDictionary(name: string, path = name): Promise<Chosen> {
  if (findBuiltIn(name)) return { dictionary: openDictionary(builtInFile(name)) }
  if (!existsSync(path) && !/[./\\]/.test(name)) {
    const names = builtInDictionaries.map((builtIn) => builtIn.name).join(', ')
    throw new InputError(`"${name}" is neither a file nor a built-in dictionary (${names})`)
  }
  if (!lists.has(path)) {
    const { previewPath, skipWarning } = await import('../dictionary/import.ts')
    const preview = previewPath(path)
    const warning = skipWarning(preview)
    if (warning) tell(`${path}: ${warning}`)
    const compiled = Buffer.from(preview.compiled)
    lists.set(path, { dictionary: parseDictionary(compiled), compiled })
  }
  return lists.get(path)!
}
