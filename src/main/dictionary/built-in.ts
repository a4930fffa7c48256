import { InputError } from '../../shared/input-error.ts'
import { builtPath } from '../resources.ts'

export const builtInDictionaries = [
  { name: 'en-us', label: 'US English' },
  { name: 'en-gb', label: 'UK English' },
  { name: 'en', label: 'US and UK English' },
  { name: 'en-ca', label: 'Canadian English' },
  { name: 'en-au', label: 'Australian English' },
  { name: 'en-large', label: 'Permissive English' },
] as const
export type BuiltInName = (typeof builtInDictionaries)[number]['name']

export const defaultDictionary: BuiltInName = 'en-us'

export const findBuiltIn = (name: string): (typeof builtInDictionaries)[number] | undefined =>
  builtInDictionaries.find((builtIn) => builtIn.name === name.toLowerCase())

/** A file that the dictionary build makes. */
export const dictionaryData = (...parts: string[]): string => builtPath('dictionaries', ...parts)

export function builtInFile(name: string): string {
  const builtIn = findBuiltIn(name)
  if (!builtIn) throw new InputError(`There is no built-in dictionary called "${name}"`)
  return dictionaryData(`${builtIn.name}.dict`)
}
