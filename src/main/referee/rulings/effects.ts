import type { Row } from '../../ledger/rows.ts'
import { covers, judge, resultOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { loadRound } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'

export interface RulingView extends Row<'rulings'> {
  roundNumber: number
  /** The points that each player has because of it, over all the rounds that it covers. */
  effects: { playerId: number; name: string; points: number }[]
}

/** Newest first. */
export function listRulings(referee: Referee, tournamentId: number): RulingView[] {
  const { store } = referee
  const rulings = store.all('rulings', { tournamentId })
  const rounds = store
    .all('rounds', { tournamentId })
    .filter(({ id }) => rulings.some((ruling) => covers(ruling, id)))
    .map(({ id }) => loadRound(referee, id))
    .filter((record) => !problemOf(() => judge(referee, record)))
    .map((record) => ({ record, players: resultOf(referee, record).players }))

  return rulings.toReversed().map((ruling) => {
    const effects = new Map<number, RulingView['effects'][number]>()
    for (const { record, players } of rounds) {
      const isWritten = players.some(({ entries }) =>
        entries.some(({ subject }) => subject === ruling.subject),
      )
      if (!isWritten || !covers(ruling, record.round.id)) continue
      for (const { id: playerId, name, score: without } of judge(referee, record, ruling).players) {
        const score = players.find(({ id }) => id === playerId)?.score ?? without
        effects.set(playerId, {
          playerId,
          name,
          points: (effects.get(playerId)?.points ?? 0) + score - without,
        })
      }
    }
    const roundNumber = store.get('rounds', ruling.roundId).number
    return { ...ruling, roundNumber, effects: [...effects.values()].filter(({ points }) => points !== 0) }
  })
}
