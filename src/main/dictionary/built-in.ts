import { InputError } from '../../shared/input-error.ts'
import { builtPath } from '../resources.ts'

export const builtInDictionaries = [
  { name: 'en-us', label: 'US English', about: 'American spellings: color, center' },
  { name: 'en-gb', label: 'UK English', about: 'British spellings: colour, realise' },
  { name: 'en', label: 'US and UK English', about: 'Both spellings: color and colour' },
  { name: 'en-ca', label: 'Canadian English', about: 'Canadian spellings: colour, realize' },
  { name: 'en-au', label: 'Australian English', about: 'Australian spellings: colour, realise' },
  {
    name: 'en-large',
    label: 'Permissive English',
    about: 'Every spelling, and the rare words of word games',
  },
] as const
export type BuiltInName = (typeof builtInDictionaries)[number]['name']

/** For round files and commands, whose results must not depend on the computer. */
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
