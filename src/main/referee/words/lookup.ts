import { foldWord } from '../../../shared/games/boggle/word.ts'
import { defaultDictionary, findBuiltIn } from '../../dictionary/built-in.ts'
import { lookUp } from '../../dictionary/lookup.ts'
import type { Lookup } from '../../dictionary/lookup.ts'
import type { Row } from '../../ledger/rows.ts'
import { dictionaryById, listDictionaries, openChoice } from '../core/dictionaries.ts'
import { listHouseWords } from './house-words.ts'
import type { Referee } from '../core/referee.ts'
import { problemOf } from '../core/trouble.ts'

export interface WordReport extends Lookup {
  /** The dictionary that `valid` speaks for. */
  label: string
  houseWord: Row<'houseWords'> | null
}

/** By the round's dictionary, or outside a Boggle round by the default one. */
export function lookUpWord(referee: Referee, word: string, roundId?: number): WordReport {
  const { store } = referee
  const dictionaryId = roundId === undefined ? null : store.get('rounds', roundId).dictionaryId
  const [label, dictionary] =
    dictionaryId === null
      ? [findBuiltIn(defaultDictionary)?.label ?? '', openChoice(referee, defaultDictionary)]
      : [store.get('dictionaries', dictionaryId).label, dictionaryById(referee, dictionaryId)]
  const others = listDictionaries(referee)
    .filter((other) => other.label !== label && !problemOf(() => openChoice(referee, other.name)))
    .map((other) => ({ label: other.label, dictionary: openChoice(referee, other.name) }))
  const houseWord = listHouseWords(referee).find(({ subject }) => subject === foldWord(word)) ?? null
  return { ...lookUp(word, dictionary, others), label, houseWord }
}
