import { shakeBoard } from '../../../shared/games/boggle/editions.ts'
import { parseBoard } from '../../../shared/games/boggle/board.ts'
import { InputError } from '../../../shared/input-error.ts'
import type { BoggleSetup, SeatOptions } from '../../../shared/round.ts'
import { resolveRules } from '../../../shared/rules.ts'
import type { RuleOptions } from '../../../shared/rules.ts'
import { nextMaster } from '../../../shared/tournament/rotation.ts'
import { nextTimer } from '../../../shared/tournament/timer.ts'
import type { TimerAction } from '../../../shared/tournament/timer.ts'
import type { Row } from '../../ledger/rows.ts'
import { editRound } from '../core/edit.ts'
import { seatAtSides } from '../games/foggle/setup.ts'
import { houseWordsOf, judge } from '../core/judging.ts'
import { write } from '../core/referee.ts'
import type { Referee } from '../core/referee.ts'
import { isPending } from '../core/table-record.ts'
import { standingsOf } from '../tournament/standings.ts'

export function seatEntrant({ store }: Referee, tableId: number, entrant: Row<'entrants'>): void {
  const options: SeatOptions = entrant.minLength === null ? {} : { minLength: entrant.minLength }
  store.insert('seats', { tableId, playerId: entrant.playerId, playing: entrant.playing, options })
}

/** Returns the round to play now: the last one while it is open, else a new one like it. */
export function startRound(referee: Referee, tournamentId: number): number {
  const { store } = referee
  const tournament = store.get('tournaments', tournamentId)
  const rounds = store.all('rounds', { tournamentId })
  const open = rounds.find(({ closedAt }) => closedAt === null)
  if (open) return open.id
  if (standingsOf(referee, tournament).winners.length > 0) throw new InputError('This tournament is over.')
  const entrants = store.all('entrants', { tournamentId })
  if (!entrants.some(({ playing }) => playing)) throw new InputError('Everyone has left. Add a player first.')

  const previous = rounds.at(-1)
  const game = previous?.game ?? (tournament.family === 'boggle' ? 'boggle' : 'key-number')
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
      closedAt: null,
      scores: null,
      provisional: false,
    })
    const tableId = store.insert('tables', { roundId, setup: null, houseWords: null, result: null })
    for (const entrant of entrants) seatEntrant(referee, tableId, entrant)
    return roundId
  })
}

/** Null shakes the edition's dice. */
export function setBoard(referee: Referee, roundId: number, text: string | null): void {
  editRound(referee, roundId, text === null ? 'Shake the dice' : 'Set the board', ({ round, table }) => {
    if (round.game !== 'boggle') throw new InputError('This round is played with digits.')
    const { edition } = round
    const setup: BoggleSetup =
      text === null
        ? { game: 'boggle', edition, board: shakeBoard(edition, Math.random) }
        : parseBoard(text, edition)
    referee.store.update('tables', table.id, { setup })
  })
}

export function setRoundOptions(referee: Referee, roundId: number, options: RuleOptions): void {
  editRound(referee, roundId, 'Change the house rules', ({ round, tournament }) => {
    const rules = resolveRules(round.game, { ...tournament.options, ...options }, round.edition)
    referee.store.update('rounds', roundId, { options, rules })
  })
}

export function setSitting(referee: Referee, roundId: number, playerId: number, playing: boolean): void {
  editRound(referee, roundId, playing ? 'Seat a player' : 'Sit a player out', (record) => {
    const { seats, sheets } = record
    const seat = seats.find((candidate) => candidate.playerId === playerId)
    if (!seat) throw new InputError('That player had not joined when this round was played.')
    if (!playing && sheets.some((sheet) => sheet.playerId === playerId)) {
      throw new InputError(`${seat.name} has handed in a sheet. Remove it first.`)
    }
    if (!playing && !seats.some((other) => other.playing && other !== seat)) {
      throw new InputError('A round needs at least one player.')
    }
    referee.store.update('seats', seat.id, { playing })
    seatAtSides(referee, record)
  })
}

export function runTimer(referee: Referee, roundId: number, action: TimerAction): void {
  const { timer, rules } = referee.store.get('rounds', roundId)
  write(referee, () => {
    referee.store.update('rounds', roundId, { timer: nextTimer(timer, action, rules.seconds, Date.now()) })
  })
}

/** `provisionally` is the deliberate choice to close over what is still unsure. */
export function closeRound(referee: Referee, roundId: number, provisionally = false): void {
  const { store } = referee
  editRound(referee, roundId, 'Close the round', (record) => {
    if (record.round.closedAt !== null) return
    const { provisional } = judge(referee, record)
    if (!provisionally && provisional)
      throw new InputError('Some entries are still unsure. Review them first.')
    if (!provisionally && record.sheets.some(isPending)) {
      throw new InputError('A sheet is still unread or has no player. See to it first.')
    }
    store.update('tables', record.table.id, { houseWords: houseWordsOf(referee, record) })
    store.update('rounds', roundId, { closedAt: Date.now() })
  })
}
