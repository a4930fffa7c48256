import type { LanguageName } from '../../../shared/languages/names.ts'
import type { Message } from '../../../shared/messages/message.ts'
import { regionalDictionary } from '../../../shared/regional.ts'
import { findBuiltIn, titleOf } from '../../dictionary/built-in.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import { lookUp, whyRefused } from '../../dictionary/lookup.ts'
import type { Lookup } from '../../dictionary/lookup.ts'
import type { DatedDecision, Row } from '../../ledger/rows.ts'
import { systemLocale } from '../../locale.ts'
import { dictionaryById, languageInPlay, listDictionaries, openChoice } from '../core/dictionaries.ts'
import { decisionsAt, houseWordsFor, speltIn } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'

export interface WordReport extends Lookup {
  /** The dictionary that `valid` speaks for. */
  title: Message
  /** Why the dictionary lacks it, where more is known than that it does. */
  cause?: Message
  /** The ruling or house word that overrides the dictionary here. */
  ruling: Pick<Row<'rulings'>, 'decision' | 'scope' | 'note'> | null
}

export interface Place {
  tournamentId?: number
  tableId?: number
}

/** Away from a table: in a tournament as its next round would have them, and else the house words alone. */
function decisionsIn(
  referee: Referee,
  language: LanguageName,
  tournament?: Row<'tournaments'>,
): DatedDecision[] {
  const { store } = referee
  const house = tournament ? houseWordsFor(referee, tournament) : store.all('houseWords')
  const rulings = tournament ? store.all('rulings', { tournamentId: tournament.id, scope: 'tournament' }) : []
  return [
    ...house.filter((word) => word.language === language),
    ...rulings.map((ruling) => speltIn(language, ruling)),
  ].sort((a, b) => a.madeAt - b.madeAt)
}

/** The place's dictionary or, where it has none, the usual one of the language that was played last. */
function dictionaryAt(
  referee: Referee,
  dictionaryId: number | null,
): { label: string; dictionary: Dictionary } {
  if (dictionaryId !== null)
    return {
      label: referee.store.get('dictionaries', dictionaryId).label,
      dictionary: dictionaryById(referee, dictionaryId),
    }
  const { name, label } = findBuiltIn(regionalDictionary(languageInPlay(referee), systemLocale()))!
  return { label, dictionary: openChoice(referee, name) }
}

export function lookUpWord(referee: Referee, word: string, place: Place = {}): WordReport {
  const record = place.tableId ? loadTable(referee, place.tableId) : undefined
  const tournament = place.tournamentId ? referee.store.get('tournaments', place.tournamentId) : undefined
  const { label, dictionary } = dictionaryAt(referee, (record?.round ?? tournament)?.dictionaryId ?? null)
  const { language } = dictionary
  const others = listDictionaries(referee)
    .filter((other) => other.language === language && other.label !== label)
    .filter((other) => !problemOf(() => openChoice(referee, other.name)))
    .map((other) => ({ label: referee.words.say(other.title), dictionary: openChoice(referee, other.name) }))
  const found = lookUp(word, dictionary, others)
  const decisions = record ? decisionsAt(referee, record) : decisionsIn(referee, language, tournament)
  const standing = decisions.findLast(({ subject }) => subject === found.word)
  return {
    ...found,
    cause: found.valid ? undefined : whyRefused(found.word, dictionary),
    title: titleOf(label),
    ruling: standing ? { scope: 'house', note: '', ...standing } : null,
  }
}
