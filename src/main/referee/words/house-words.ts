import { properForm } from '../../../shared/games/boggle/word.ts'
import { InputError } from '../../../shared/input-error.ts'
import type { LanguageName } from '../../../shared/languages/names.ts'
import { isDiceWord, spellOnDice } from '../../../shared/languages/spelling.ts'
import { message } from '../../../shared/messages/message.ts'
import type { Decision } from '../../../shared/round.ts'
import { widestDictionary } from '../../dictionary/guess-language.ts'
import type { Row } from '../../ledger/rows.ts'
import { languageInPlay } from '../core/dictionaries.ts'
import type { Referee } from '../core/referee.ts'
import { write } from '../core/write.ts'
import { decisionTime, decisionTitle } from '../rulings/rulings.ts'

export interface ListedHouseWord extends Row<'houseWords'> {
  /** As its language writes it, where a dictionary knows. */
  proper: string
}

const properOf = (subject: string, language: LanguageName): string =>
  language === 'en' ? subject : properForm('', subject, widestDictionary(language))

/** The latest decision on each word of each language, in alphabetical order. */
export function listHouseWords({ store, words }: Referee): ListedHouseWord[] {
  const byAge = store.all('houseWords').sort((a, b) => a.madeAt - b.madeAt)
  const latest = new Map(byAge.map((word) => [`${word.language} ${word.subject}`, word]))
  return Array.from(latest.values(), (word) => ({
    ...word,
    proper: properOf(word.subject, word.language),
  })).sort((a, b) => a.proper.localeCompare(b.proper, words.locale))
}

/** Holds in its language's open rounds and from now on. Closed rounds keep the house words that they closed with. */
export function addHouseWord(
  referee: Referee,
  word: string,
  decision: Decision,
  note: string,
  language: LanguageName = languageInPlay(referee),
): void {
  const subject = spellOnDice(word, language)
  if (!isDiceWord(subject)) throw new InputError(message('referee.notOneWord', { word }))
  write(referee, { step: decisionTitle(decision, word.trim().toUpperCase()) }, () => {
    referee.store.insert('houseWords', {
      subject,
      decision,
      language,
      note: note.trim(),
      madeAt: decisionTime(referee),
    })
  })
}

export function removeHouseWord(
  referee: Referee,
  subject: string,
  language: LanguageName = languageInPlay(referee),
): void {
  const { store } = referee
  write(
    referee,
    { step: message('steps.remove', { title: properOf(subject, language).toUpperCase() }) },
    () => {
      for (const { id } of store.all('houseWords', { subject, language })) store.remove('houseWords', id)
    },
  )
}
