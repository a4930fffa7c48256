import { sentences, type Message } from '../../../shared/messages/message.ts'
import { hasTable, roundAt } from '../../ledger/queries/play.ts'
import { lastStepAt, stepById } from '../../ledger/queries/steps.ts'
import type { Author } from '../../ledger/rows.ts'
import type { Touch } from '../../ledger/touch.ts'
import { addStep, type StepPolicy } from '../history/add-step.ts'
import { addUp, describePoints, viewPoints } from '../history/moved-points.ts'
import { followUp, type Movement } from './follow-up.ts'
import type { Notice, Referee } from './referee.ts'

/** For what is no decision, and so is never taken back: the timer, a reveal, a reading, an import, a deletion. */
export const noStep = { step: null } as const

/** `reverse` is for an undo or a redo: it is no step itself, and this takes it back. */
export type Policy = StepPolicy | (typeof noStep & Partial<Pick<Notice, 'reverse'>>)

/** What the outermost write gathers from those inside it. */
interface Transaction {
  /** How many of the store's touches have been followed up. */
  followed: number
  movements: Movement[]
  remarks: { tournamentId: number; remark: Message }[]
  stepId?: number
}

const underWay = new WeakMap<Referee, Transaction>()
const actors = new WeakMap<Referee, Author>()

/** Lets someone else use the game master's commands: the steps that name no author are theirs. */
export function actingAs(referee: Referee, author: Author, command: () => void): void {
  actors.set(referee, author)
  try {
    command()
  } finally {
    actors.delete(referee)
  }
}

/** Part of a write: tells the game master, with Undo beside it, of something that they did not ask for. */
export function remark(referee: Referee, tournamentId: number, said: Message): void {
  underWay.get(referee)?.remarks.push({ tournamentId, remark: said })
}

function perform<Result>(
  referee: Referee,
  transaction: Transaction,
  policy: Policy,
  work: () => Result,
): Result {
  const { store } = referee
  const start = store.touched.length
  let result!: Result
  const changes = policy.step ? store.record(() => (result = work())) : ((result = work()), [])
  if (policy.step && changes.length > 0) {
    const touches = store.touched.slice(start).filter(({ isRecorded }) => isRecorded)
    const id = addStep(store, { ...policy, by: policy.by ?? actors.get(referee) }, changes, touches)
    if (policy.by?.kind !== 'reader') transaction.stepId = id
  }
  transaction.movements.push(...followUp(referee, store.touched.slice(transaction.followed)))
  transaction.followed = store.touched.length
  return result
}

/** Points that a reading moves belong to the step that led to it, which is the last one at its table. */
function creditPoints({ store }: Referee, { movements, stepId }: Transaction): number | undefined {
  const causeOf = ({ tableId }: Movement): number | undefined =>
    stepId ?? lastStepAt(store, roundAt(store, tableId).tournamentId, tableId)?.id
  const byStep = Map.groupBy(movements, causeOf)
  for (const [id, own] of byStep) {
    const moved = own.map(({ tableId, playerId, points }) => ({ tableId, playerId, points }))
    if (id) store.update('steps', id, { moved: addUp([...stepById(store, id)!.moved, ...moved]) })
  }
  return stepId ?? [...byStep.keys()][0]
}

function noticesOf(
  { store }: Referee,
  { movements, remarks }: Transaction,
  reverse: Notice['reverse'],
): Notice[] {
  const inClosedRounds = addUp(movements.filter(({ isCorrection }) => isCorrection)).filter(({ tableId }) =>
    hasTable(store, tableId),
  )
  const told = [
    ...[...Map.groupBy(inClosedRounds, ({ tableId }) => roundAt(store, tableId).tournamentId)].flatMap(
      ([tournamentId, moved]) =>
        describePoints(viewPoints(store, moved)).map((said) => ({ tournamentId, remark: said })),
    ),
    ...remarks,
  ]
  return [...Map.groupBy(told, ({ tournamentId }) => tournamentId)].map(([tournamentId, own]) => ({
    ...{ tournamentId, reverse },
    message: sentences(...own.map((each) => each.remark)),
  }))
}

// From the clock, so that a window left open across a restart still sees it rise.
let revision = Date.now()

/** Tells whoever listens that their views of these kinds of row may be out of date. */
export function announce({ events }: Referee, kinds: string[], tableIds: number[] = []): void {
  events.emit('event', { kind: 'changed', revision: ++revision, kinds, tableIds })
}

function announceTouches(referee: Referee, touched: Touch[]): void {
  if (touched.length === 0) return
  const kinds = new Set(touched.map(({ table }) => table))
  announce(referee, [...kinds], [...new Set(touched.flatMap(({ home }) => home.tables ?? []))])
}

/**
 * The one way to write to the ledger: all or nothing, as a step if its policy says so, with all that follows from it.
 * Within a step, another step is part of it.
 */
export function write<Result>(referee: Referee, policy: Policy, work: () => Result): Result {
  const { store } = referee
  if (store.isRecording) return policy.step ? work() : store.unrecorded(work)
  const outer = underWay.get(referee)
  if (outer) return perform(referee, outer, policy, work)

  const transaction: Transaction = { followed: 0, movements: [], remarks: [] }
  underWay.set(referee, transaction)
  let outcome: { result: Result; notices: Notice[] }
  try {
    outcome = store.transact(() => {
      const result = perform(referee, transaction, policy, work)
      if ('reverse' in policy)
        return { result, notices: noticesOf(referee, transaction, policy.reverse ?? null) }
      const stepId = creditPoints(referee, transaction)
      return {
        result,
        notices: noticesOf(referee, transaction, stepId ? { stepId, direction: 'undo' } : null),
      }
    })
  } finally {
    underWay.delete(referee)
  }
  announceTouches(referee, store.touched.splice(0))
  for (const notice of outcome.notices) referee.events.emit('event', { kind: 'notice', ...notice })
  return outcome.result
}
