import { InputError } from '../../../shared/input-error.ts'
import { message } from '../../../shared/messages/message.ts'
import {
  mastersLastStep,
  standingAfter,
  stepById,
  stepsToRedo,
  undoneSteps,
} from '../../ledger/queries/steps.ts'
import type { Step } from '../../ledger/queries/steps.ts'
import type { Direction, Referee } from '../core/referee.ts'
import { noStep, write } from '../core/write.ts'
import { tiedTo } from './footprint.ts'
import { revert } from './revert.ts'
import { viewStep, type StepView } from './step-view.ts'

export interface Retracing {
  direction: Direction
  /** Without it, what Undo or Redo would take. */
  stepId?: number
  /** The other steps that the game master has agreed to take with it. */
  along?: number[]
}

/** After `ask` nothing has changed. Call again with the step's id, and the ids of those `along`. */
export type Retraced = { kind: 'nothing' } | { kind: 'done' | 'ask'; step: StepView; along: StepView[] }

const nextStep = ({ store }: Referee, tournamentId: number | null, direction: Direction): Step | undefined =>
  direction === 'undo' ? mastersLastStep(store, tournamentId) : stepsToRedo(store, tournamentId)[0]

/** What Undo and Redo would take. */
export function viewUndo(referee: Referee, tournamentId: number | null): Record<Direction, StepView | null> {
  const next = (direction: Direction): StepView | null => {
    const step = nextStep(referee, tournamentId, direction)
    return step ? viewStep(referee, step, tournamentId) : null
  }
  return { undo: next('undo'), redo: next('redo') }
}

/** What was undone together comes back together, after whatever it rests on. Oldest first. */
function toRedo({ store }: Referee, step: Step): { steps: Step[]; unasked: Step[] } {
  const undone = undoneSteps(store)
  const earlier = (than: Step): Step[] => undone.filter(({ id }) => id < than.id).toReversed()
  const later = tiedTo(
    step.footprint,
    undone.filter(({ id }) => id > step.id),
  )
  const together = later.filter(({ redoTurn }) => step.redoTurn !== null && redoTurn === step.redoTurn)
  const needed = new Set([step, ...together].flatMap((each) => tiedTo(each.footprint, earlier(each))))
  const ids = new Set([step, ...together, ...needed].map(({ id }) => id))
  // The reader's own steps have no place in the list, so nobody could ask for them.
  for (const each of later.filter(({ author }) => author.kind === 'reader'))
    if (tiedTo(each.footprint, earlier(each)).every(({ id }) => ids.has(id))) ids.add(each.id)
  return { steps: undone.filter(({ id }) => ids.has(id)), unasked: together }
}

/** Whatever rests on it goes first. */
const toUndo = ({ store }: Referee, step: Step): { steps: Step[]; unasked: Step[] } => ({
  steps: [step, ...tiedTo(step.footprint, standingAfter(store, step.id))].toReversed(),
  unasked: [],
})

function apply(referee: Referee, steps: Step[], stepId: number, direction: Direction): void {
  const { store } = referee
  const isUndo = direction === 'undo'
  const redoTurn = isUndo ? Math.max(0, ...undoneSteps(store).map((step) => step.redoTurn ?? 0)) + 1 : null
  write(referee, { ...noStep, reverse: { stepId, direction: isUndo ? 'redo' : 'undo' } }, () => {
    for (const { id, tournamentId } of steps) {
      // Each on its own, since the next may need what follows from this one.
      write(referee, noStep, () => {
        const changes = revert(referee, tournamentId, store.get('steps', id).changes)
        store.update('steps', id, { changes, redoTurn, state: isUndo ? 'undone' : 'done' })
      })
    }
  })
}

/** Takes a step back, or makes it again. Another person's step goes along only once the game master has agreed. */
export function retrace(
  referee: Referee,
  tournamentId: number | null,
  { direction, stepId, along: agreed = [] }: Retracing,
): Retraced {
  const { store } = referee
  const step = stepId ? stepById(store, stepId) : nextStep(referee, tournamentId, direction)
  if (step?.state === 'lapsed' && direction === 'redo') throw new InputError(message('steps.lapsed'))
  if (step?.state !== (direction === 'undo' ? 'done' : 'undone')) return { kind: 'nothing' }

  const { steps, unasked } = (direction === 'undo' ? toUndo : toRedo)(referee, step)
  const others = steps.filter(({ id, author }) => id !== step.id && author.kind !== 'reader')
  // While their rounds exist, so that each says where it was.
  const view = () => ({
    step: viewStep(referee, step, tournamentId),
    along: others.toSorted((a, b) => a.id - b.id).map((other) => viewStep(referee, other, tournamentId)),
  })
  const before = view()
  if (others.some((other) => !agreed.includes(other.id) && !unasked.includes(other)))
    return { kind: 'ask', ...before }
  apply(referee, steps, step.id, direction)
  return { kind: 'done', ...(direction === 'undo' ? before : view()) }
}
