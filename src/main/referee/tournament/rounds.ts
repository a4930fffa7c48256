import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { resolveRules } from '../../../shared/rules.ts'
import type { RuleOptions } from '../../../shared/rules.ts'
import type { Arrangement } from '../../../shared/tournament/arrangement.ts'
import { nextMaster } from '../../../shared/tournament/rotation.ts'
import type { Standings } from '../../../shared/tournament/standings.ts'
import { finalistsOf, isFinalDue } from '../../../shared/tournament/standings.ts'
import type { TimerAction } from '../../../shared/tournament/timer.ts'
import { nextTimer } from '../../../shared/tournament/timer.ts'
import { roundsOf, tablesOf } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { edit } from '../core/edit.ts'
import type { Referee } from '../core/referee.ts'
import { write } from '../core/referee.ts'
import { seatRound } from '../room/seating.ts'
import { warmUpReader } from '../sheets/warm-up.ts'
import { standingsOf, takesTurns } from './tournament-view.ts'

export interface RoundAndTable {
  roundId: number
  /** Its first open table. */
  tableId: number
  hasTables: boolean
}

/** A final is between players, so they sit down without their teams. */
function finalists(
  standings: Standings,
  entrants: Row<'entrants'>[],
  arrangement: Arrangement,
): Row<'entrants'>[] {
  const isPlaying = (id: number): boolean =>
    entrants.some(({ playerId, playing }) => playing && playerId === id)
  const chosen = finalistsOf(standings, isPlaying, arrangement.finalists ?? 0)
  if (chosen.length > limits.players)
    throw new InputError(
      `${chosen.length} players are level for the final, and a table seats ${limits.players}. Play another round first: change the goal in Settings.`,
    )
  return entrants
    .filter(({ playerId }) => chosen.includes(playerId))
    .map((entrant) => ({ ...entrant, team: null }))
}

/** Returns the round to play now: one that is still open, else a new one like it. */
export function startRound(referee: Referee, tournamentId: number): RoundAndTable {
  const { store } = referee
  const tournament = store.get('tournaments', tournamentId)
  const rounds = roundsOf(store, tournamentId)
  const open = rounds.flatMap(({ tables }) => tables).find(({ closedAt }) => closedAt === null)
  const startAt = (roundId: number, tableId: number): RoundAndTable => ({
    roundId,
    tableId,
    hasTables: tablesOf(store, roundId).length > 1,
  })
  if (open) return startAt(open.roundId, open.id)
  const standings = standingsOf(referee, tournament)
  if (standings.winners.length > 0) throw new InputError('This tournament is over.')
  const entrants = store.all('entrants', { tournamentId })
  if (!entrants.some(({ playing }) => playing)) throw new InputError('Everyone has left. Add a player first.')

  const isFinal = isFinalDue(standings)
  const previous = rounds.at(-1)
  const game = previous?.game ?? gameOf(tournament.family).firstGame
  return write(referee, () => {
    const roundId = store.insert('rounds', {
      tournamentId,
      number: rounds.length + 1,
      game,
      edition: tournament.edition,
      options: {},
      rules: resolveRules(game, tournament.options, tournament.edition),
      dictionaryId: tournament.dictionaryId,
      masterId: takesTurns(tournament) ? nextMaster(entrants, previous?.masterId ?? null) : null,
      timer: { state: 'ready' },
      isFinal,
    })
    const seated = isFinal ? finalists(standings, entrants, tournament.arrangement) : entrants
    return startAt(roundId, seatRound(referee, roundId, seated))
  })
}

/** They hold at all the round's tables. */
export function setRoundOptions(referee: Referee, roundId: number, options: RuleOptions): void {
  const { store } = referee
  const { tournamentId, game, edition } = store.get('rounds', roundId)
  edit(referee, { tournamentId, roundId }, 'Change the house rules', () => {
    const rules = resolveRules(
      game,
      { ...store.get('tournaments', tournamentId).options, ...options },
      edition,
    )
    store.update('rounds', roundId, { options, rules })
  })
}

export function runTimer(referee: Referee, roundId: number, action: TimerAction): void {
  const { timer, rules } = referee.store.get('rounds', roundId)
  write(referee, () => {
    referee.store.update('rounds', roundId, { timer: nextTimer(timer, action, rules.seconds, Date.now()) })
  })
  if (action === 'start' && timer.state === 'ready') void warmUpReader(referee, roundId)
}
