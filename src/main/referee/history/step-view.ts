import { message, type Message } from '../../../shared/messages/message.ts'
import { tablesOf, tableSummary } from '../../ledger/queries/play.ts'
import { listedSteps, type Step } from '../../ledger/queries/steps.ts'
import type { Author } from '../../ledger/rows.ts'
import type { Store } from '../../ledger/store.ts'
import type { Referee } from '../core/referee.ts'
import { viewPoints, type PointsView } from './moved-points.ts'

export interface StepView extends Pick<Step, 'id' | 'madeAt' | 'state'> {
  label: Message
  where: Message | null
  by: Message
  /** Nothing from a table whose reveal is still to come. */
  moved: PointsView[]
}

function whereOf(
  store: Store,
  { tournamentId, roundId, tableId }: Step,
  seenFrom: number | null,
): Message | null {
  if (tournamentId !== null && tournamentId !== seenFrom)
    return message('steps.inTournament', { name: store.get('tournaments', tournamentId).name })
  const round = roundId === null ? undefined : store.find('rounds', { id: roundId })
  if (!round) return null
  const tables = tablesOf(store, round.id)
  const table = tables.length > 1 && tables.find(({ id }) => id === tableId)
  return table
    ? message('steps.atTable', { round: round.number, table: table.number })
    : message('steps.inRound', { round: round.number })
}

function whoIs(store: Store, author: Author): Message {
  if (author.kind === 'master') return message('steps.byMaster')
  if (author.kind === 'camera') return message('steps.byCamera')
  const player = author.kind === 'phone' && author.playerId && store.find('players', { id: author.playerId })
  return player ? message('steps.byPlayer', { name: player.name }) : message('steps.byPhone')
}

export function viewStep({ store }: Referee, step: Step, seenFrom: number | null): StepView {
  const { id, madeAt, state, title, author, moved } = step
  const revealed = moved.filter(({ tableId }) => tableSummary(store, tableId)?.reveal === 'over')
  return {
    ...{ id, madeAt, state, label: title },
    where: whereOf(store, step, seenFrom),
    by: whoIs(store, author),
    moved: viewPoints(store, revealed),
  }
}

const pageSize = 50

/** Newest first, a page at a time. Without a tournament: the steps on house words, groups and players. */
export function listSteps(
  referee: Referee,
  tournamentId: number | null,
  before = Number.MAX_SAFE_INTEGER,
): { steps: StepView[]; more: boolean } {
  const steps = listedSteps(referee.store, tournamentId, before, pageSize + 1)
  return {
    steps: steps.slice(0, pageSize).map((step) => viewStep(referee, step, tournamentId)),
    more: steps.length > pageSize,
  }
}
