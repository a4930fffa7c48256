import type { GameName } from '../../../shared/games/names.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { limits } from '../../../shared/limits.ts'
import { message } from '../../../shared/messages/message.ts'
import { resolveRules } from '../../../shared/rules.ts'
import type { RuleOptions } from '../../../shared/rules.ts'
import type { Arrangement, SeatingMethod } from '../../../shared/tournament/arrangement.ts'
import { nextMaster } from '../../../shared/tournament/rotation.ts'
import type { Standings } from '../../../shared/tournament/standings.ts'
import { finalistsOf, isFinalDue } from '../../../shared/tournament/standings.ts'
import type { TimerAction } from '../../../shared/tournament/timer.ts'
import { nextTimer } from '../../../shared/tournament/timer.ts'
import { roundsOf, tablesOf } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { languageOf } from '../core/dictionaries.ts'
import type { Referee } from '../core/referee.ts'
import { loadTables } from '../core/table-record.ts'
import { noStep, write } from '../core/write.ts'
import { refereeGameOf } from '../games/registry.ts'
import { hasBegun, seatAfresh, seatRound } from '../room/seating.ts'
import { warmUpReader } from '../sheets/warm-up.ts'
import { replayIfEmpty } from '../table/reveal.ts'
import { seatEntrant } from '../table/tables.ts'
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
    throw new InputError(message('referee.tooManyFinalists', { level: chosen.length, most: limits.players }))
  return entrants
    .filter(({ playerId }) => chosen.includes(playerId))
    .map((entrant) => ({ ...entrant, team: null }))
}

const startAt = ({ store }: Referee, roundId: number, tableId: number): RoundAndTable => ({
  roundId,
  tableId,
  hasTables: tablesOf(store, roundId).length > 1,
})

/** Part of a write. The round takes its terms from the tournament as it now stands, and owns them from then on. */
export function addRound(referee: Referee, tournamentId: number, firstGame?: GameName): RoundAndTable {
  const { store } = referee
  const tournament = store.get('tournaments', tournamentId)
  const standings = standingsOf(referee, tournament)
  if (standings.winners.length > 0) throw new InputError(message('referee.tournamentIsOver'))
  const entrants = store.all('entrants', { tournamentId })
  if (!entrants.some(({ playing }) => playing)) throw new InputError(message('referee.everyoneHasLeft'))

  const { edition, dictionaryId, arrangement } = tournament
  const isFinal = isFinalDue(standings)
  const previous = roundsOf(store, tournamentId).at(-1)
  const game = previous?.game ?? firstGame ?? gameOf(tournament.family).firstGame
  const roundId = store.insert('rounds', {
    ...{ tournamentId, game, edition, dictionaryId, isFinal },
    number: (previous?.number ?? 0) + 1,
    options: {},
    rules: resolveRules(game, tournament.options, edition),
    sharedBoard: arrangement.sharedBoard,
    language: languageOf(referee, dictionaryId),
    masterId: takesTurns(tournament) ? nextMaster(entrants, previous?.masterId ?? null) : null,
    timer: { state: 'ready' },
  })
  const seated = isFinal ? finalists(standings, entrants, arrangement) : entrants
  return startAt(referee, roundId, seatRound(referee, roundId, seated))
}

/** Returns the round to play now: one that is still open, else a new one like it. */
export function startRound(referee: Referee, tournamentId: number): RoundAndTable {
  const rounds = roundsOf(referee.store, tournamentId)
  const open = rounds.flatMap(({ tables }) => tables).find(({ closedAt }) => closedAt === null)
  if (open) return startAt(referee, open.roundId, open.id)
  const step = isFinalDue(standingsOf(referee, referee.store.get('tournaments', tournamentId)))
    ? message('steps.startFinal')
    : message('steps.startRound', { round: rounds.length + 1 })
  return write(referee, { step }, () => addRound(referee, tournamentId))
}

/** The latest round can go for as long as none of its tables has begun. A tournament always keeps its first. */
export function canCancel(referee: Referee, roundId: number): boolean {
  const { tournamentId, number } = referee.store.get('rounds', roundId)
  const isLatest = !referee.store.find('rounds', { tournamentId, number: number + 1 })
  return number > 1 && isLatest && !loadTables(referee, roundId).some(hasBegun)
}

const hasBegunAlready = (): InputError => new InputError(message('referee.roundHasBegun'))

export function cancelRound(referee: Referee, roundId: number): void {
  const { isFinal, number: round } = referee.store.get('rounds', roundId)
  if (!canCancel(referee, roundId)) throw hasBegunAlready()
  const step = isFinal ? message('steps.cancelFinal') : message('steps.cancelRound', { round })
  write(referee, { step }, () => referee.store.remove('rounds', roundId))
}

/** The standings may have been corrected since the final was seated. Those who stay keep their seats as they are. */
function seatFinalAgain(referee: Referee, { id: roundId, tournamentId }: Row<'rounds'>): void {
  const { store } = referee
  const [record] = loadTables(referee, roundId)
  if (!record || hasBegun(record)) throw hasBegunAlready()
  const standings = standingsOf(referee, record.tournament, roundsOf(store, tournamentId).slice(0, -1))
  if (!isFinalDue(standings)) throw new InputError(message('referee.finalNotDue'))
  const chosen = finalists(standings, store.all('entrants', { tournamentId }), record.tournament.arrangement)
  for (const { id, playerId } of record.seats) {
    if (chosen.some((entrant) => entrant.playerId === playerId)) store.update('seats', id, { playing: true })
    else store.remove('seats', id)
  }
  for (const entrant of chosen)
    if (!record.seats.some(({ playerId }) => playerId === entrant.playerId))
      seatEntrant(referee, record.table.id, entrant)
  refereeGameOf(record.round.game).reseat?.(referee, record)
}

export function reseat(referee: Referee, roundId: number, method: SeatingMethod): void {
  const round = referee.store.get('rounds', roundId)
  write(referee, { step: message('steps.seatAgain') }, () => {
    if (round.isFinal) seatFinalAgain(referee, round)
    else if (!seatAfresh(referee, roundId, method))
      throw new InputError(message('referee.everyTableHasBegun'))
  })
}

/** They hold at all the round's tables. */
export function setRoundOptions(referee: Referee, roundId: number, options: RuleOptions): void {
  const { store } = referee
  const { tournamentId, game, edition } = store.get('rounds', roundId)
  write(referee, { step: message('steps.changeHouseRules') }, () => {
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
  write(referee, noStep, () => {
    if (timer.state === 'ready' || action === 'reset')
      for (const { id } of tablesOf(referee.store, roundId)) replayIfEmpty(referee, id)
    referee.store.update('rounds', roundId, { timer: nextTimer(timer, action, rules.seconds, Date.now()) })
  })
  if (action === 'start' && timer.state === 'ready') void warmUpReader(referee, roundId)
}
