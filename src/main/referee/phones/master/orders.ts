import { gameOf } from '../../../../shared/games/registry.ts'
import { InputError } from '../../../../shared/input-error.ts'
import { message } from '../../../../shared/messages/message.ts'
import type { TimerAction } from '../../../../shared/tournament/timer.ts'
import { listedSteps, type Step } from '../../../ledger/queries/steps.ts'
import type { Referee } from '../../core/referee.ts'
import type { TableRecord } from '../../core/table-record.ts'
import { actingAs, noStep, write } from '../../core/write.ts'
import { setBoard } from '../../games/boggle/set-board.ts'
import { setKey } from '../../games/foggle/set-key.ts'
import { setGrid } from '../../games/foggle/setup.ts'
import { retrace } from '../../history/retrace.ts'
import { endReveal, startReveal } from '../../table/reveal.ts'
import { closeTable } from '../../table/tables.ts'
import { runTimer, startRound } from '../../tournament/rounds.ts'
import { isOpen, latestRound, type LatestRound } from '../latest-round.ts'

/** What the game master's phone can have done, besides answering questions. A null is rolled by the app. */
export type Order =
  | { kind: 'timer'; action: TimerAction }
  | { kind: 'dice'; tableId: number; text: string | null }
  | { kind: 'key'; tableId: number; key: number | null }
  | { kind: 'reveal' | 'end-reveal' | 'next-round' }
  | { kind: 'undo'; stepId: number }

const stepsSearched = 30

export const hasDice = ({ table: { setup } }: TableRecord): boolean =>
  setup !== null && gameOf(setup).facesOf(setup).length > 0

/** The last thing that the phone did in this round. */
export const lastOwnStep = ({ store }: Referee, { tournament, tables }: LatestRound): Step | undefined =>
  listedSteps(store, tournament.id, Number.MAX_SAFE_INTEGER, stepsSearched).find(
    ({ author, state, roundId }) =>
      author.kind === 'camera' && state === 'done' && roundId === tables[0].round.id,
  )

function undo(referee: Referee, latest: LatestRound, stepId: number): void {
  if (lastOwnStep(referee, latest)?.id !== stepId) return
  if (retrace(referee, latest.tournament.id, { direction: 'undo', stepId }).kind === 'ask')
    throw new InputError(message('phones.undoOnLaptop'))
}

function carryOut(referee: Referee, latest: LatestRound, order: Order): void {
  const { id: tournamentId } = latest.tournament
  const open = latest.tables.filter((record) => isOpen(latest, record))
  const atEach = (records: TableRecord[], command: (referee: Referee, tableId: number) => void): void =>
    write(referee, noStep, () => records.forEach(({ table }) => command(referee, table.id)))
  const named = open.find(({ table }) => 'tableId' in order && table.id === order.tableId)

  switch (order.kind) {
    case 'timer':
      return runTimer(referee, latest.tables[0].round.id, order.action)
    case 'dice':
      // Dice that are set already are changed on the laptop, which says what that would undo.
      if (!named || hasDice(named)) throw new InputError(message('phones.noLongerAsked'))
      return (gameOf(named.round).usesDictionary ? setBoard : setGrid)(referee, order.tableId, order.text)
    case 'key':
      if (!named) throw new InputError(message('phones.noLongerAsked'))
      return setKey(referee, order.tableId, order.key)
    case 'reveal':
      // A room sits through no reveal, and its points count once its tables are closed.
      return atEach(open, latest.tables.length > 1 ? closeTable : startReveal)
    case 'end-reveal':
      return atEach(latest.tables, endReveal)
    case 'next-round':
      if (open.some(({ table }) => table.reveal === 'waiting'))
        throw new InputError(message('phones.revealFirst'))
      atEach(open, closeTable)
      if (!latestRound(referee, tournamentId).isWon) startRound(referee, tournamentId)
      return
    case 'undo':
      return undo(referee, latest, order.stepId)
  }
}

/** `round` is the one that the phone was showing, so that a second tap never reaches the next. */
export function giveOrder(referee: Referee, tournamentId: number, round: number, order: Order): void {
  const latest = latestRound(referee, tournamentId)
  if (latest.number === round) actingAs(referee, { kind: 'camera' }, () => carryOut(referee, latest, order))
}
