import { gameOf } from '../../../../shared/games/registry.ts'
import type { Message } from '../../../../shared/messages/message.ts'
import type { RevealState } from '../../../ledger/rows.ts'
import { readySetup } from '../../core/judging.ts'
import type { Referee } from '../../core/referee.ts'
import { hasHandedIn, playersAt } from '../../core/table-record.ts'
import { problemOf } from '../../core/trouble.ts'
import type { Handset } from '../handset.ts'
import { isOpen, latestRound } from '../latest-round.ts'
import { viewShared, type SharedView } from '../shared-view.ts'
import { clockAt, longestTimeLeft, mostExtraTime, type Clock } from '../writing-time.ts'
import { hasDice, lastOwnStep } from './orders.ts'
import { isBeingRead, openQuestions, viewQuestion, type QuestionView } from './questions.ts'

export interface CameraTable {
  id: number
  number: number
  hasDice: boolean
  /** What it still needs before it can be judged: its dice, or a key. */
  problem: Message | null
  missingIds: number[]
}

export interface CameraView extends SharedView {
  isCamera: true
  readsDice: boolean
  isRoom: boolean
  /** The open ones. */
  tables: CameraTable[]
  /** Null in a round without a timer. Its extra time is the most that anyone has. */
  clock: Clock | null
  /** The timer has been started, and somebody's time is not up. */
  isWriting: boolean
  hasSheets: boolean
  /** A sheet has come that is no phone's list, so the writing is over even if no timer ran. */
  hasPaper: boolean
  isReading: boolean
  /** The first few. */
  questions: QuestionView[]
  questionCount: number
  /** Of the table that is furthest behind. */
  reveal: RevealState
  undo: { stepId: number; title: Message } | null
}

const questionsSent = 8

export function viewForCamera(referee: Referee, handset: Handset): CameraView {
  const latest = latestRound(referee, handset.tournamentId)
  const { round } = latest.tables[0]
  const open = latest.tables.filter((record) => isOpen(latest, record))
  const questions = openQuestions(referee, latest)
  const isWriting = round.timer.state !== 'ready' && longestTimeLeft(latest) > 0
  const step = isWriting ? undefined : lastOwnStep(referee, latest)
  const hasReveal = (state: RevealState): boolean => latest.tables.some(({ table }) => table.reveal === state)
  return {
    ...viewShared(referee, latest, handset),
    isCamera: true,
    readsDice: gameOf(round).readsDice,
    isRoom: latest.tables.length > 1,
    tables: open.map((record) => ({
      id: record.table.id,
      number: record.table.number,
      hasDice: hasDice(record),
      problem: problemOf(() => readySetup(record)),
      missingIds: playersAt(record).flatMap(({ id }) => (hasHandedIn(record, id) ? [] : id)),
    })),
    clock: round.rules.timed ? clockAt(latest.tables[0], mostExtraTime(latest)) : null,
    isWriting,
    hasSheets: latest.tables.some(({ sheets }) => sheets.length > 0),
    hasPaper: latest.tables.some(({ sheets }) => sheets.some(({ typedOn }) => !typedOn)),
    isReading: open.some(isBeingRead),
    questions: questions.slice(0, questionsSent).map(viewQuestion),
    questionCount: questions.filter(({ pass }) => !pass).length,
    reveal: (['waiting', 'playing'] as const).find(hasReveal) ?? 'over',
    undo: step ? { stepId: step.id, title: step.title } : null,
  }
}
