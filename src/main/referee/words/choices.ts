import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import { findBuiltIn } from '../../dictionary/built-in.ts'
import type { Kept } from '../../dictionary/shelf.ts'
import type { Row } from '../../ledger/rows.ts'
import {
  dictionaryById,
  importedChoice,
  listDictionaries,
  type DictionaryChoice,
} from '../core/dictionaries.ts'
import type { Referee } from '../core/referee.ts'
import { noStep, write } from '../core/write.ts'

function register({ store }: Referee, kept: Omit<Row<'dictionaries'>, 'id'>): number {
  const known = store.find('dictionaries', { hash: kept.hash })
  if (known && kept.imported) store.update('dictionaries', known.id, { imported: true })
  return known?.id ?? store.insert('dictionaries', kept)
}

/** Keeps the dictionary whole in the data folder, so that it can judge this tournament for good. */
export function chooseDictionary(referee: Referee, name: string): number {
  if (findBuiltIn(name)) {
    return register(referee, { ...referee.shelf.keep(name), imported: false })
  }
  const known = referee.store.find('dictionaries', { hash: name })
  if (!known) throw new InputError(message('referee.noSuchList', { name }))
  dictionaryById(referee, known.id)
  return known.id
}

const sameName = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true })

/** Another dictionary among the choices that has this one's name. */
export const namesakeOf = (referee: Referee, kept: Kept): DictionaryChoice | undefined =>
  listDictionaries(referee).find(
    ({ name, label, title }) =>
      name !== kept.hash &&
      [label, referee.words.say(title)].some((taken) => sameName.compare(taken, kept.label) === 0),
  )

const isInUse = ({ store }: Referee, dictionaryId: number): boolean =>
  Boolean(store.find('rounds', { dictionaryId }) ?? store.find('tournaments', { dictionaryId }))

/** Adds a list on the shelf to the choices. The same words may take their own name again, which mends a lost copy. */
export function offerDictionary(referee: Referee, kept: Kept): DictionaryChoice {
  const namesake = namesakeOf(referee, kept)
  if (namesake) {
    const label = namesake.title
    throw new InputError(
      namesake.imported
        ? message('referee.listNameTaken', { label })
        : message('referee.listNameBuiltIn', { label }),
    )
  }
  // Old reports name the list that judged them, so its name stands for as long as it is known.
  const { store } = referee
  const known = store.find('dictionaries', { hash: kept.hash })
  if (
    known &&
    sameName.compare(known.label, kept.label) !== 0 &&
    (known.imported || isInUse(referee, known.id))
  ) {
    throw new InputError(message('referee.listKnown', { label: known.label }))
  }
  write(referee, noStep, () => {
    const id = register(referee, { ...kept, imported: true })
    if (!isInUse(referee, id)) store.update('dictionaries', id, { label: kept.label })
  })
  return importedChoice(kept)
}

/** It leaves the list of choices, and stays on disk for the rounds that it judged. */
export function retireDictionary(referee: Referee, hash: string): void {
  const known = referee.store.find('dictionaries', { hash, imported: true })
  if (!known) throw new InputError(message('referee.onlyImportedRemoved'))
  write(referee, noStep, () => referee.store.update('dictionaries', known.id, { imported: false }))
}
