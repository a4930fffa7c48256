import { foldWord, isPlainWord } from '../../../shared/games/boggle/word.ts'
import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import type { Decision } from '../../../shared/round.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'
import { write } from '../core/write.ts'
import { decisionTime, decisionTitle } from '../rulings/rulings.ts'

/** The latest decision on each word, in alphabetical order. */
export function listHouseWords({ store }: Referee): Row<'houseWords'>[] {
  const byAge = store.all('houseWords').sort((a, b) => a.madeAt - b.madeAt)
  const latest = new Map(byAge.map((word) => [word.subject, word]))
  return [...latest.values()].sort((a, b) => a.subject.localeCompare(b.subject))
}

/** Holds in open rounds and from now on. Closed rounds keep the house words that they closed with. */
export function addHouseWord(referee: Referee, word: string, decision: Decision, note: string): void {
  const subject = foldWord(word)
  if (!isPlainWord(subject)) throw new InputError(message('referee.notOneWord', { word }))
  write(referee, { step: decisionTitle(decision, subject.toUpperCase()) }, () => {
    referee.store.insert('houseWords', {
      subject,
      decision,
      language: 'en',
      note: note.trim(),
      madeAt: decisionTime(referee),
    })
  })
}

export function removeHouseWord(referee: Referee, subject: string): void {
  write(referee, { step: message('steps.remove', { title: subject.toUpperCase() }) }, () => {
    for (const { id } of referee.store.all('houseWords', { subject })) referee.store.remove('houseWords', id)
  })
}
