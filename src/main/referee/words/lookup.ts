import type { Message } from '../../../shared/messages/message.ts'
import { regionalDictionary } from '../../../shared/regional.ts'
import { findBuiltIn } from '../../dictionary/built-in.ts'
import { lookUp, whyRefused } from '../../dictionary/lookup.ts'
import type { Lookup } from '../../dictionary/lookup.ts'
import type { DatedDecision, Row } from '../../ledger/rows.ts'
import { systemLocale } from '../../locale.ts'
import { dictionaryById, listDictionaries, openChoice } from '../core/dictionaries.ts'
import { decisionsAt, houseWordsFor } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'

export interface WordReport extends Lookup {
  /** The dictionary that `valid` speaks for. */
  label: string
  /** Why the dictionary lacks it, where more is known than that it does. */
  cause?: Message
  /** The ruling or house word that overrides the dictionary here. */
  ruling: Pick<Row<'rulings'>, 'decision' | 'scope' | 'note'> | null
}

export interface Place {
  tournamentId?: number
  tableId?: number
}

/** At a table, by its own round; elsewhere in a tournament, as its next round would; else by the house words alone. */
function termsAt(
  referee: Referee,
  { tournamentId, tableId }: Place,
): { dictionaryId: number | null; decisions: DatedDecision[] } {
  const { store } = referee
  if (tableId) {
    const record = loadTable(referee, tableId)
    return { dictionaryId: record.round.dictionaryId, decisions: decisionsAt(referee, record) }
  }
  const rulings = tournamentId ? store.all('rulings', { tournamentId, scope: 'tournament' }) : []
  return {
    dictionaryId: tournamentId ? store.get('tournaments', tournamentId).dictionaryId : null,
    decisions: [
      ...(tournamentId
        ? houseWordsFor(referee, store.get('tournaments', tournamentId))
        : store.all('houseWords')),
      ...rulings,
    ].sort((a, b) => a.madeAt - b.madeAt),
  }
}

export function lookUpWord(referee: Referee, word: string, place: Place = {}): WordReport {
  const { store } = referee
  const { dictionaryId, decisions } = termsAt(referee, place)
  const regional = regionalDictionary(systemLocale())
  const [label, dictionary] =
    dictionaryId === null
      ? [findBuiltIn(regional)?.label ?? '', openChoice(referee, regional)]
      : [store.get('dictionaries', dictionaryId).label, dictionaryById(referee, dictionaryId)]
  const others = listDictionaries(referee)
    .filter((other) => (findBuiltIn(other.name) ?? dictionary).language === dictionary.language)
    .filter((other) => other.label !== label && !problemOf(() => openChoice(referee, other.name)))
    .map((other) => ({ label: other.label, dictionary: openChoice(referee, other.name) }))
  const found = lookUp(word, dictionary, others)
  const standing = decisions.findLast(({ subject }) => subject === found.word)
  const ruling = standing ? { scope: 'house' as const, note: '', ...standing } : null
  return { ...found, cause: found.valid ? undefined : whyRefused(found.word, dictionary), label, ruling }
}
