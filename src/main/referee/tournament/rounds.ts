import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { resolveRules } from '../../../shared/rules.ts'
import type { RuleOptions } from '../../../shared/rules.ts'
import { nextMaster } from '../../../shared/tournament/rotation.ts'
import type { TimerAction } from '../../../shared/tournament/timer.ts'
import { nextTimer } from '../../../shared/tournament/timer.ts'
import { roundsOf } from '../../ledger/queries/play.ts'
import { edit } from '../core/edit.ts'
import type { Referee } from '../core/referee.ts'
import { write } from '../core/referee.ts'
import { addTable } from '../table/tables.ts'
import { standingsOf } from './tournament-view.ts'

export interface RoundAndTable {
  roundId: number
  /** Its first open table. */
  tableId: number
}

/** Returns the round to play now: one that is still open, else a new one like it. */
export function startRound(referee: Referee, tournamentId: number): RoundAndTable {
  const { store } = referee
  const tournament = store.get('tournaments', tournamentId)
  const rounds = roundsOf(store, tournamentId)
  const open = rounds.flatMap(({ tables }) => tables).find(({ closedAt }) => closedAt === null)
  if (open) return { roundId: open.roundId, tableId: open.id }
  if (standingsOf(referee, tournament).winners.length > 0) throw new InputError('This tournament is over.')
  const entrants = store.all('entrants', { tournamentId })
  if (!entrants.some(({ playing }) => playing)) throw new InputError('Everyone has left. Add a player first.')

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
      masterId: tournament.referee === null ? nextMaster(entrants, previous?.masterId ?? null) : null,
      timer: { state: 'ready' },
    })
    return { roundId, tableId: addTable(referee, roundId, entrants) }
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
}
