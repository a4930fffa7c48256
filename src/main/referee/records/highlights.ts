import { gameOf } from '../../../shared/games/registry.ts'
import type { Message } from '../../../shared/messages/message.ts'
import { highlightsOf } from '../../../shared/progress/highlights.ts'
import type { Work } from '../../../shared/progress/work.ts'
import { roundCounts } from '../../../shared/tournament/standings.ts'
import type { Referee } from '../core/referee.ts'
import { outcomeOf } from './outcomes.ts'
import { readWork } from './played-rounds.ts'

export interface Highlight {
  playerId: number
  said: Message
}

/** What each player did best, in seating order and so in no order of merit. Empty until the game has ended. */
export async function listHighlights(referee: Referee, tournamentId: number): Promise<Highlight[]> {
  const { family } = referee.store.get('tournaments', tournamentId)
  const entrants = referee.store.all('entrants', { tournamentId })
  const { rounds, standings } = outcomeOf(referee, tournamentId)
  if (standings.decidedAfter === null) return []
  const byPlayer = new Map<number, Work[]>()
  const counting = rounds.filter(({ isFinal }, index) => roundCounts(standings, index, isFinal))
  for (const { id } of counting.flatMap(({ tables }) => tables))
    for (const [playerId, work] of (await readWork(referee, id))?.works ?? [])
      byPlayer.set(playerId, [...(byPlayer.get(playerId) ?? []), work])
  const highlights = highlightsOf(byPlayer, gameOf(family))
  return entrants.flatMap(({ playerId }) => {
    const said = highlights.get(playerId)
    return said ? { playerId, said } : []
  })
}
