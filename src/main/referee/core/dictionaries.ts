import { InputError } from '../../../shared/input-error.ts'
import type { LanguageName } from '../../../shared/languages/names.ts'
import { languageFor } from '../../../shared/languages/registry.ts'
import { spellOnDice } from '../../../shared/languages/spelling.ts'
import { message, verbatim, type Message } from '../../../shared/messages/message.ts'
import { builtInDictionaries, builtInFile, findBuiltIn } from '../../dictionary/built-in.ts'
import { openDictionary } from '../../dictionary/dictionary.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import type { Kept } from '../../dictionary/shelf.ts'
import type { Referee } from './referee.ts'

export interface DictionaryChoice {
  /** A built-in dictionary's name, or an imported one's hash. */
  name: string
  label: string
  /** The label, which for a built-in one follows the screens' language. */
  title: Message
  language: LanguageName
  imported: boolean
  /** What a player would want to know of it. */
  about: Message
}

export const importedChoice = ({ hash, label, count, language = 'en' }: Kept): DictionaryChoice => ({
  name: hash,
  label,
  title: verbatim(label),
  language,
  imported: true,
  about: message('referee.ownList', { count }),
})

export function listDictionaries({ store }: Referee): DictionaryChoice[] {
  return [
    ...builtInDictionaries.map((builtIn) => ({ ...builtIn, imported: false })),
    ...store.all('dictionaries', { imported: true }).map(importedChoice),
  ]
}

export const openChoice = ({ shelf }: Referee, name: string): Dictionary =>
  findBuiltIn(name) ? openDictionary(builtInFile(name)) : shelf.open(name)

export function dictionaryById({ store, shelf }: Referee, id: number): Dictionary {
  const { hash, label } = store.get('dictionaries', id)
  try {
    return shelf.open(hash)
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause
    throw new InputError(message('referee.listLost', { label }), { cause })
  }
}

export const languageOf = ({ store }: Referee, dictionaryId: number | null): LanguageName =>
  (dictionaryId === null ? undefined : store.get('dictionaries', dictionaryId).language) ?? 'en'

/** The language of the latest tournament with a dictionary, and before there is one the window's. */
export function languageInPlay(referee: Referee): LanguageName {
  const latest = referee.store.all('tournaments').findLast(({ dictionaryId }) => dictionaryId !== null)
  return latest ? languageOf(referee, latest.dictionaryId) : languageFor(referee.words.locale)
}

/** Whether a reading, as its ink has it, may be offered as a guess: in a game of words, only a decent word. */
export function isFitToOffer(dictionary: Dictionary | undefined, guess: string): boolean {
  if (!dictionary) return true
  const word = spellOnDice(guess, dictionary.language)
  return dictionary.has(word) && !dictionary.isOffensive(word)
}
