import { setImmediate } from 'node:timers/promises'
import { reachesTournament } from '../../../shared/ledger-change.ts'
import type { Standings } from '../../../shared/tournament/standings.ts'
import { roundsOf, type RoundSummary } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'
import { standingsOf } from '../tournament/tournament-view.ts'

export interface TournamentOutcome {
  rounds: RoundSummary[]
  standings: Standings
}

const keptBy = new WeakMap<Referee, Map<number, TournamentOutcome>>()

function startKeeping(referee: Referee): Map<number, TournamentOutcome> {
  const kept = new Map<number, TournamentOutcome>()
  keptBy.set(referee, kept)
  referee.events.prependListener('event', (event) => {
    if (event.kind === 'changed' && reachesTournament(event)) kept.clear()
  })
  return kept
}

/** From the tables' stored scores alone. Kept until the ledger changes, since every player's history needs the same. */
export function outcomeOf(referee: Referee, tournament: Row<'tournaments'>): TournamentOutcome {
  const kept = keptBy.get(referee) ?? startKeeping(referee)
  if (!kept.has(tournament.id)) {
    const rounds = roundsOf(referee.store, tournament.id)
    kept.set(tournament.id, { rounds, standings: standingsOf(referee, tournament, rounds) })
  }
  return kept.get(tournament.id)!
}

/** Works tournaments out one at a time, so that a long history holds up no other request. */
export async function prepareOutcomes(referee: Referee, tournamentIds: number[]): Promise<void> {
  for (const id of tournamentIds) {
    if (keptBy.get(referee)?.has(id)) continue
    await setImmediate()
    // It may have been deleted in the meantime.
    const tournament = referee.store.find('tournaments', { id })
    if (tournament) outcomeOf(referee, tournament)
  }
}
