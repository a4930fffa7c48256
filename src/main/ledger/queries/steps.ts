import type { Row } from '../rows.ts'
import type { Store } from '../store.ts'

/** A step without its changes, which can be large. */
export type Step = Omit<Row<'steps'>, 'changes'>

const steps = `SELECT id, tournamentId, roundId, tableId, title, author, madeAt, state, redoTurn, moved, footprint
  FROM steps`

/** A tournament's history also has the steps that reach it among others, such as a merge of two players. */
const inHistory = `id IN (SELECT id FROM steps WHERE tournamentId IS :tournamentId UNION ALL
  SELECT id FROM steps WHERE tournamentId IS NULL AND instr(footprint, format('"tournaments:%d"', :tournamentId)))`

const isListed = `author ->> 'kind' != 'reader'`

export const stepById = (store: Store, id: number): Step | undefined =>
  store.query<Step>(`${steps} WHERE id = ?`, id)[0]

/** Newest first. */
export const listedSteps = (
  store: Store,
  tournamentId: number | null,
  before: number,
  count: number,
): Step[] =>
  store.query(`${steps} WHERE ${inHistory} AND ${isListed} AND id < :before ORDER BY id DESC LIMIT :count`, {
    tournamentId,
    before,
    count,
  })

export const mastersLastStep = (store: Store, tournamentId: number | null): Step | undefined =>
  store.query<Step>(
    `${steps} WHERE ${inHistory} AND state = 'done' AND author ->> 'kind' = 'master' ORDER BY id DESC LIMIT 1`,
    { tournamentId },
  )[0]

/** Those that Redo can still reach, in the order in which it takes them. */
export const stepsToRedo = (store: Store, tournamentId: number | null): Step[] =>
  store.query(
    `${steps} WHERE ${inHistory} AND state = 'undone' AND redoTurn IS NOT NULL ORDER BY redoTurn DESC, id`,
    { tournamentId },
  )

/** In every tournament, oldest first. */
export const standingAfter = (store: Store, id: number): Step[] =>
  store.query(`${steps} WHERE id > ? AND state = 'done' ORDER BY id`, id)

/** In every tournament, oldest first. */
export const undoneSteps = (store: Store): Step[] =>
  store.query(`${steps} WHERE state = 'undone' ORDER BY id`)

export const lastStepAt = (store: Store, tournamentId: number, tableId: number): Step | undefined =>
  store.query<Step>(
    `${steps} WHERE tournamentId = ? AND state = 'done' AND ${isListed} AND instr(footprint, format('"tables:%d"', ?))
     ORDER BY id DESC LIMIT 1`,
    tournamentId,
    tableId,
  )[0]
