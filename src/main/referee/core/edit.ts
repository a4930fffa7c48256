import { lastStep, roundsOf, seatsAt, tablesOf, undoneSteps } from '../../ledger/queries/play.ts'
import type { StepSummary } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { followUpWrites } from './follow-up.ts'
import type { Referee } from './referee.ts'
import { write } from './referee.ts'
import type { TableRecord } from './table-record.ts'
import { loadTable } from './table-record.ts'

/** Where a step was taken: at a table, in a round's room, in a tournament, or with none of them on the house words. */
export type StepPlace = Partial<Pick<Row<'steps'>, 'tournamentId' | 'roundId' | 'tableId'>>

/** Runs a change, then follows up whatever it reaches. */
function change(referee: Referee, work: () => void): void {
  const { touched } = referee.store
  write(referee, () => {
    const start = touched.length
    work()
    followUpWrites(referee, touched.slice(start))
  })
}

/** Tables that play side by side each have their own undo. A lone table shares its tournament's. */
function ownUndoOf({ store }: Referee, { roundId, tableId }: StepPlace): number | undefined {
  return roundId && tableId && tablesOf(store, roundId).length > 1 ? tableId : undefined
}

const isAt = (tableId: number | undefined, step: StepSummary): boolean =>
  tableId === undefined || (step.tableId ?? tableId) === tableId

/** The game master's change, as one step that can be undone. */
export function edit(referee: Referee, place: StepPlace, label: string, work: () => void): void {
  const { store } = referee
  const { tournamentId = null, roundId = null, tableId = null } = place
  change(referee, () => {
    const changes = store.record(work)
    if (changes.length === 0) return
    const own = ownUndoOf(referee, place)
    for (const step of undoneSteps(store, tournamentId)) if (isAt(own, step)) store.remove('steps', step.id)
    store.insert('steps', { tournamentId, roundId, tableId, label, changes, undone: false })
  })
}

export const placeOf = ({ round, table }: TableRecord): StepPlace => ({
  tournamentId: round.tournamentId,
  roundId: round.id,
  tableId: table.id,
})

export function editTable(
  referee: Referee,
  tableId: number,
  label: string,
  work: (record: TableRecord) => void,
): void {
  const record = loadTable(referee, tableId)
  edit(referee, placeOf(record), label, () => work(record))
}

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

/** Takes back the last thing that was done, or does it again, and says what that was. Null when there is nothing. */
export function retrace(referee: Referee, place: StepPlace, direction: Direction): string | null {
  const { store } = referee
  const step = nextStep(referee, place, direction)
  if (!step) return null
  const description = describeStep(referee, step)
  change(referee, () => {
    const changes = store.revert(store.get('steps', step.id).changes)
    store.update('steps', step.id, { changes, undone: !step.undone })
    if (step.tournamentId !== null && changes.some(({ table }) => table === 'entrants'))
      unseatNonEntrants(referee, step.tournamentId)
  })
  return description
}
