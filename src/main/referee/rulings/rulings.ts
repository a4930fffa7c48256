import { InputError } from '../../../shared/input-error.ts'
import type { Decision } from '../../../shared/round.ts'
import { explain } from '../../../shared/verdicts/reason.ts'
import { canBeAllowed, namesOf } from '../../../shared/verdicts/verdict.ts'
import type { RulingScope } from '../../ledger/rows.ts'
import { editRound } from '../core/edit.ts'
import { isSameDecision, resultOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'

export interface NewRuling {
  entryId: number
  decision: Decision
  scope: RulingScope
  note?: string
}

/** Later than every earlier decision even if the clock was put back, since the latest one stands. */
export function decisionTime({ store }: Referee): number {
  const [row] = store.query<{ latest: number | null }>(
    'SELECT max(madeAt) AS latest FROM (SELECT madeAt FROM rulings UNION ALL SELECT madeAt FROM houseWords)',
  )
  return Math.max(Date.now(), (row?.latest ?? 0) + 1)
}

/** One ruling covers everyone who wrote the same as this entry. */
export function rule(
  referee: Referee,
  roundId: number,
  { entryId, decision, scope, note = '' }: NewRuling,
): void {
  const { store } = referee
  const { text } = store.get('entries', entryId)
  editRound(referee, roundId, `${decision === 'allow' ? 'Allow' : 'Refuse'} ${text}`, (record) => {
    const { players } = resultOf(referee, record)
    const entry = players.flatMap(({ entries }) => entries).find(({ id }) => id === entryId)
    if (!entry) throw new InputError('That entry is not in this round.')
    if (store.get('entries', entryId).state === 'unsure')
      throw new InputError('Settle what it says before ruling on it.')
    if (record.round.game !== 'boggle' && scope !== 'round') {
      throw new InputError('A calculation belongs to its dice, so a ruling on it holds for this round only.')
    }
    if (decision === 'allow' && !canBeAllowed(entry)) {
      throw new InputError(
        `${text.toUpperCase()} cannot be allowed. ${explain(entry.reason, namesOf(players))}`,
      )
    }

    // The game master has looked at this one's ink, so it may now cost a penalty.
    store.update('entries', entryId, { state: 'confirmed' })
    const { subject } = entry
    for (const { id } of store.all('rulings', { roundId, subject, scope: 'round' }))
      store.remove('rulings', id)
    const made = { subject, decision, note: note.trim(), madeAt: decisionTime(referee) }
    store.insert('rulings', { ...made, tournamentId: record.tournament.id, roundId, text, scope })
    if (scope === 'house') store.insert('houseWords', made)
  })
}

export function withdrawRuling(referee: Referee, rulingId: number): void {
  const { store } = referee
  const ruling = store.get('rulings', rulingId)
  editRound(referee, ruling.roundId, `Withdraw the ruling on ${ruling.text}`, () => {
    store.remove('rulings', rulingId)
    for (const word of store.all('houseWords'))
      if (isSameDecision(word, ruling)) store.remove('houseWords', word.id)
  })
}
