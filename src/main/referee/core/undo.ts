import { InputError } from '../../../shared/input-error.ts'
import type { StepSummary } from '../../ledger/queries/play.ts'
import { lastStep, roundsOf, seatsAt, tablesOf, undoneSteps } from '../../ledger/queries/play.ts'
import type { Change } from '../../ledger/rows.ts'
import { otherCalled } from '../players/names.ts'
import type { StepPlace } from './edit.ts'
import { change, isAt, ownUndoOf } from './edit.ts'
import type { Referee } from './referee.ts'

export const directions = ['undo', 'redo'] as const
export type Direction = (typeof directions)[number]

function nextStep(referee: Referee, place: StepPlace, direction: Direction): StepSummary | undefined {
  const { store } = referee
  const { tournamentId = null } = place
  const next = (tableId?: number): StepSummary | undefined =>
    direction === 'undo'
      ? lastStep(store, tournamentId, tableId)
      : undoneSteps(store, tournamentId).find((step) => isAt(tableId, step))
  const step = next(ownUndoOf(referee, place))
  // A step on the whole room waits for the other tables' later steps, which may rest on it.
  return step?.tableId === null && step.id !== next()?.id ? undefined : step
}

function describeStep({ store }: Referee, { label, roundId, tableId }: StepSummary): string {
  if (roundId === null) return label
  const tables = tablesOf(store, roundId)
  const table = tables.length > 1 && tables.find(({ id }) => id === tableId)
  return `${label} (round ${store.get('rounds', roundId).number}${table ? `, table ${table.number}` : ''})`
}

/** What Undo and Redo would do from this place. */
export function viewUndo(referee: Referee, place: StepPlace): Record<Direction, string | null> {
  const [undo = null, redo = null] = directions.map((direction) => {
    const step = nextStep(referee, place, direction)
    return step && describeStep(referee, step)
  })
  return { undo, redo }
}

/** Starting a round is no step, so one may have seated a player whose joining is now taken back. */
function unseatNonEntrants({ store }: Referee, tournamentId: number): void {
  const entered = new Set(store.all('entrants', { tournamentId }).map(({ playerId }) => playerId))
  for (const round of roundsOf(store, tournamentId).filter(({ closedAt }) => closedAt === null)) {
    if (round.masterId !== null && !entered.has(round.masterId))
      store.update('rounds', round.id, { masterId: null })
    const seats = round.tables.flatMap(({ id }) => seatsAt(store, id))
    for (const { id, playerId } of seats) if (!entered.has(playerId)) store.remove('seats', id)
  }
}

/** A phone's hand-in is no step, so one may lie at a table that the way back removes. */
function refuseLosingSheets({ store }: Referee, wayBack: Change[]): void {
  const movesBack = (sheetId: number): boolean =>
    wayBack.some(({ table, id }) => table === 'sheets' && id === sheetId)
  const removed = wayBack.filter(({ table, columns }) => table === 'tables' && columns === null)
  for (const { id: tableId } of removed) {
    if (store.all('sheets', { tableId, removed: false }).every(({ id }) => movesBack(id))) continue
    throw new InputError(
      `That would clear away table ${store.get('tables', tableId).number}, where a sheet has been handed in since.`,
    )
  }
}

/** Another player may have taken the name that the way back gives. */
function refuseSharedNames(referee: Referee, changes: Change[]): void {
  for (const { id } of changes.filter(({ table }) => table === 'players')) {
    const player = referee.store.get('players', id)
    if (otherCalled(referee, player, player.name))
      throw new InputError(`Another player is called ${player.name} now. Rename that one first.`)
  }
}

/** Takes back the last thing that was done, or does it again, and says what that was. Null when there is nothing. */
export function retrace(referee: Referee, place: StepPlace, direction: Direction): string | null {
  const { store } = referee
  const step = nextStep(referee, place, direction)
  if (!step) return null
  const description = describeStep(referee, step)
  change(referee, () => {
    const wayBack = store.get('steps', step.id).changes
    refuseLosingSheets(referee, wayBack)
    const changes = store.revert(wayBack)
    refuseSharedNames(referee, changes)
    store.update('steps', step.id, { changes, undone: !step.undone })
    if (step.tournamentId !== null && changes.some(({ table }) => table === 'entrants'))
      unseatNonEntrants(referee, step.tournamentId)
  })
  return description
}
