import { InputError } from '../../shared/input-error.ts'
import type { LanguageName } from '../../shared/languages/names.ts'
import { message, verbatim, type Message, type PlainCode } from '../../shared/messages/message.ts'
import { english } from '../../shared/messages/words.ts'
import { builtPath } from '../resources.ts'

export interface BuiltIn<Name extends string = string> {
  name: Name
  language: LanguageName
  title: Message
  /** The title in English, as the ledger and the command line have it. */
  readonly label: string
  about: Message
}

const builtIn = <Name extends string>(
  name: Name,
  language: LanguageName,
  title: PlainCode,
  about: PlainCode,
): BuiltIn<Name> => ({
  name,
  language,
  title: message(title),
  get label() {
    return english.t(title)
  },
  about: message(about),
})

export const builtInDictionaries = [
  builtIn('en-us', 'en', 'dictionary.american', 'dictionary.aboutAmerican'),
  builtIn('en-gb', 'en', 'dictionary.british', 'dictionary.aboutBritish'),
  builtIn('en', 'en', 'dictionary.americanAndBritish', 'dictionary.aboutAmericanAndBritish'),
  builtIn('en-ca', 'en', 'dictionary.canadian', 'dictionary.aboutCanadian'),
  builtIn('en-au', 'en', 'dictionary.australian', 'dictionary.aboutAustralian'),
  builtIn('en-large', 'en', 'dictionary.permissive', 'dictionary.aboutPermissive'),
  builtIn('de', 'de', 'languages.german', 'dictionary.aboutGerman'),
  builtIn('fr', 'fr', 'languages.french', 'dictionary.aboutFrench'),
  builtIn('es', 'es', 'languages.spanish', 'dictionary.aboutSpanish'),
]
export type BuiltInName = (typeof builtInDictionaries)[number]['name']

/** A kept dictionary's name on screens and in reports. The ledger has a built-in one's in English. */
export const titleOf = (label: string): Message =>
  builtInDictionaries.find((builtIn) => builtIn.label === label)?.title ?? verbatim(label)

export const findBuiltIn = (name: string): BuiltIn<BuiltInName> | undefined =>
  builtInDictionaries.find((builtIn) => builtIn.name === name.toLowerCase())

/** A file that the dictionary build makes. */
export const dictionaryData = (...parts: string[]): string => builtPath('dictionaries', ...parts)

export function builtInFile(name: string): string {
  const builtIn = findBuiltIn(name)
  if (!builtIn) throw new InputError(message('dictionary.noSuchBuiltIn', { name }))
  return dictionaryData(`${builtIn.name}.dict`)
}
