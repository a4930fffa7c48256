import { setImmediate } from 'node:timers/promises'
import type { Standings } from '../../../shared/tournament/standings.ts'
import { roundsOf, type RoundSummary } from '../../ledger/queries/play.ts'
import { kept } from '../core/kept.ts'
import type { Referee } from '../core/referee.ts'
import { standingsOf } from '../tournament/tournament-view.ts'

export interface TournamentOutcome {
  rounds: RoundSummary[]
  standings: Standings
}

/** More than a school's years of tournaments. */
const mostKept = 5000

/** From the tables' stored scores alone. Kept, since every player's record needs the same. */
export const outcomeOf = kept(
  ({ store }, id) => store.versions.ofTournament(id),
  (referee, id): TournamentOutcome => {
    const rounds = roundsOf(referee.store, id)
    return { rounds, standings: standingsOf(referee, referee.store.get('tournaments', id), rounds) }
  },
  { most: mostKept },
)

/** Works tournaments out one at a time, so that a long record holds up no other request. */
export async function prepareOutcomes(referee: Referee, tournamentIds: number[]): Promise<void> {
  for (const id of tournamentIds) {
    await setImmediate()
    // It may have been deleted in the meantime.
    if (referee.store.find('tournaments', { id })) outcomeOf(referee, id)
  }
}
