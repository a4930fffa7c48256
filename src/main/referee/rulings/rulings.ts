import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import type { Decision } from '../../../shared/round.ts'
import { explain } from '../../../shared/verdicts/reason.ts'
import { canBeAllowed, namesOf, type JudgedEntry } from '../../../shared/verdicts/verdict.ts'
import { latestDecisionTime, roundsOf } from '../../ledger/queries/play.ts'
import type { Columns, DatedDecision, Row, RulingScope } from '../../ledger/rows.ts'
import { covers, isSameDecision, resultOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable } from '../core/table-record.ts'
import { write } from '../core/write.ts'
import { refereeGameOf } from '../games/registry.ts'

export interface NewRuling {
  entryId: number
  decision: Decision
  scope: RulingScope
  note?: string
  /** What an unreadable sum that is allowed was meant to be. */
  meant?: string
}

/** Later than every earlier decision even if the clock was put back, since the latest one stands. */
export const decisionTime = ({ store }: Referee): number =>
  Math.max(Date.now(), latestDecisionTime(store) + 1)

export const decisionTitle = (decision: Decision, text: string): Message =>
  decision === 'allow' ? message('steps.allow', { text }) : message('steps.refuse', { text })

/** Tables that closed after a ruling's round keep their own copy of the house words, which must follow it. */
function amendLaterHouseWords(
  { store }: Referee,
  { tournamentId, roundId }: Pick<Row<'rulings'>, 'tournamentId' | 'roundId'>,
  amend: (words: DatedDecision[]) => DatedDecision[],
): void {
  for (const { id } of roundsOf(store, tournamentId).flatMap(({ id, tables }) =>
    id > roundId ? tables : [],
  )) {
    const { houseWords } = store.get('tables', id)
    if (houseWords) store.update('tables', id, { houseWords: amend(houseWords) })
  }
}

function removeRuling(referee: Referee, ruling: Row<'rulings'>): void {
  const { store } = referee
  store.remove('rulings', ruling.id)
  if (ruling.scope !== 'house') return
  for (const word of store.all('houseWords'))
    if (isSameDecision(word, ruling)) store.remove('houseWords', word.id)
  const { houseWords } = store.get('tournaments', ruling.tournamentId)
  store.update('tournaments', ruling.tournamentId, {
    houseWords: houseWords?.filter((word) => !isSameDecision(word, ruling)),
  })
  amendLaterHouseWords(referee, ruling, (words) => words.filter((word) => !isSameDecision(word, ruling)))
}

/** Whether the new ruling leaves the earlier one nothing to say. */
function replaces(made: Columns['rulings'], earlier: Row<'rulings'>): boolean {
  if (earlier.scope === 'round' && earlier.roundId === made.roundId) return true
  if (earlier.decision !== made.decision || made.scope === 'round') return false
  if (made.scope === 'tournament') return earlier.scope !== 'house'
  return earlier.scope !== 'tournament' && earlier.roundId >= made.roundId
}

function keepRuling(referee: Referee, made: Columns['rulings']): void {
  const { store } = referee
  const { tournamentId, roundId, subject, decision, scope, madeAt } = made
  const earlier = store.all('rulings', { tournamentId, subject })
  const standing = earlier.findLast((ruling) => covers(ruling, roundId))
  if (scope === 'round' && standing?.decision === decision)
    return store.update('rulings', standing.id, { note: made.note || undefined })

  const replaced = earlier.filter((ruling) => replaces(made, ruling))
  const note = made.note || (replaced.findLast((ruling) => ruling.decision === decision)?.note ?? '')
  for (const ruling of replaced) removeRuling(referee, ruling)
  store.insert('rulings', { ...made, note })
  if (scope !== 'house') return
  store.insert('houseWords', {
    subject,
    decision,
    note,
    madeAt,
    language: store.get('rounds', roundId).language,
  })
  amendLaterHouseWords(referee, made, (words) => [...words, { subject, decision, madeAt }])
}

/** It goes to each entry that the ruling covers. An allowance without one takes back what an earlier one said. */
function keepMeaning({ store }: Referee, covered: JudgedEntry[], meant: string): void {
  for (const { id } of covered)
    if ((store.get('entries', id).meant ?? '') !== meant)
      store.update('entries', id, { meant: meant || null })
}

/** One ruling covers everyone who wrote the same as this entry. */
export function rule(
  referee: Referee,
  tableId: number,
  { entryId, decision, scope, note = '', meant }: NewRuling,
): void {
  const { store } = referee
  const { text } = store.get('entries', entryId)
  const record = loadTable(referee, tableId)
  write(referee, { step: decisionTitle(decision, text) }, () => {
    const { players } = resultOf(referee, record)
    const entry = players.flatMap(({ entries }) => entries).find(({ id }) => id === entryId)
    if (!entry) throw new InputError(message('referee.entryNotInRound'))
    const { state } = store.get('entries', entryId)
    if (state === 'unsure' && !entry.unchecked) throw new InputError(message('referee.settleBeforeRuling'))
    if (!gameOf(record.round).usesDictionary && scope !== 'round') {
      throw new InputError(message('referee.sumRulingIsForRound'))
    }
    if (decision === 'allow' && !canBeAllowed(entry)) {
      throw new InputError(
        message('referee.cannotBeAllowed', {
          text: text.toUpperCase(),
          reason: explain(entry.reason, namesOf(players)),
        }),
      )
    }

    // The game master has looked at this one's ink, so it may now cost a penalty.
    if (state !== 'confirmed')
      store.update('entries', entryId, { text: entry.text, state: 'confirmed', answeredBy: 'master' })
    const meaning = (decision === 'allow' && meant?.trim()) || ''
    if (meaning) refereeGameOf(record.round.game).checkMeaning(entry, meaning)
    const covered = players
      .flatMap(({ entries }) => entries)
      .filter(({ subject }) => subject === entry.subject)
    keepMeaning(referee, covered, meaning)
    const { id: roundId, tournamentId } = record.round
    keepRuling(referee, {
      ...{ tournamentId, roundId, entryId, scope, decision },
      text: entry.text,
      subject: entry.subject,
      note: note.trim(),
      madeAt: decisionTime(referee),
    })
  })
}

export function withdrawRuling(referee: Referee, rulingId: number): void {
  const ruling = referee.store.get('rulings', rulingId)
  write(referee, { step: message('steps.withdrawRuling', { text: ruling.text }) }, () =>
    removeRuling(referee, ruling),
  )
}
