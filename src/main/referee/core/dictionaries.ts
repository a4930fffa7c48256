import { InputError } from '../../../shared/input-error.ts'
import { counted } from '../../../shared/wording.ts'
import { builtInDictionaries, builtInFile, findBuiltIn } from '../../dictionary/built-in.ts'
import { openDictionary } from '../../dictionary/dictionary.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import type { Kept } from '../../dictionary/shelf.ts'
import type { Row } from '../../ledger/rows.ts'
import { write } from './referee.ts'
import type { Referee } from './referee.ts'

export interface DictionaryChoice {
  /** A built-in dictionary's name, or an imported one's hash. */
  name: string
  label: string
  imported: boolean
  /** What a player would want to know of it. */
  about: string
}

const importedChoice = ({ hash, label, count }: Kept): DictionaryChoice => ({
  name: hash,
  label,
  imported: true,
  about: `Your own list of ${counted(count, 'word')}`,
})

export function listDictionaries({ store }: Referee): DictionaryChoice[] {
  return [
    ...builtInDictionaries.map((builtIn) => ({
      ...builtIn,
      imported: false,
    })),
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
    const remedy = 'Choose it or another in the tournament’s settings, or import it again.'
    throw new InputError(`The word list “${label}” is missing from the data folder, or damaged. ${remedy}`, {
      cause,
    })
  }
}

function register({ store }: Referee, kept: Omit<Row<'dictionaries'>, 'id'>): number {
  const known = store.find('dictionaries', { hash: kept.hash })
  if (known && kept.imported) store.update('dictionaries', known.id, { imported: true, label: kept.label })
  return known?.id ?? store.insert('dictionaries', kept)
}

/** Keeps the dictionary whole in the data folder, so that it can judge this tournament for good. */
export function chooseDictionary(referee: Referee, name: string): number {
  if (findBuiltIn(name)) {
    const { hash, label, count } = referee.shelf.keep(name)
    return register(referee, { hash, label, count, imported: false })
  }
  const known = referee.store.find('dictionaries', { hash: name })
  if (!known) throw new InputError(`There is no word list called “${name}”. Import it first.`)
  dictionaryById(referee, known.id)
  return known.id
}

const sameName = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true })

/** Another dictionary among the choices that has this one's name. */
export const namesakeOf = (referee: Referee, kept: Kept): DictionaryChoice | undefined =>
  listDictionaries(referee).find(
    ({ name, label }) => name !== kept.hash && sameName.compare(label, kept.label) === 0,
  )

/** Adds a list on the shelf to the choices. The same words may take their own name again, which mends a lost copy. */
export function offerDictionary(referee: Referee, kept: Kept): DictionaryChoice {
  const namesake = namesakeOf(referee, kept)
  if (namesake) {
    const remedy = namesake.imported ? ', or remove that one first' : ''
    throw new InputError(
      `There is already a dictionary called “${namesake.label}”. Give this one another name${remedy}.`,
    )
  }
  write(referee, () => register(referee, { ...kept, imported: true }))
  return importedChoice(kept)
}

/** It leaves the list of choices, and stays on disk for the rounds that it judged. */
export function retireDictionary(referee: Referee, hash: string): void {
  const known = referee.store.find('dictionaries', { hash, imported: true })
  if (!known) throw new InputError('Only an imported word list can be removed.')
  write(referee, () => referee.store.update('dictionaries', known.id, { imported: false }))
}
