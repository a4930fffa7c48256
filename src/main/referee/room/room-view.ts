import { message } from '../../../shared/messages/message.ts'
import { tablesOf } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { resultOf } from '../core/judging.ts'
import { kept, tableVersion } from '../core/kept.ts'
import type { Referee } from '../core/referee.ts'
import { hasDoubtfulDice, hasHandedIn, isPending, loadTable, playersAt } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'
import { write } from '../core/write.ts'
import { endReveal } from '../table/reveal.ts'
import { markClosed } from '../table/tables.ts'
import { canCancel } from '../tournament/rounds.ts'
import { hasBegun } from './seating.ts'

/** What a table is waiting for, in the order of play. */
export type TableStage =
  'dice' | 'doubtful-dice' | 'doubtful-sheets' | 'sheets' | 'reading' | 'questions' | 'closing' | 'closed'

export interface TableState extends Pick<Row<'tables'>, 'id' | 'number' | 'provisional'> {
  stage: TableStage
  /** Nobody is moved to or from it unasked. */
  hasBegun: boolean
  playerIds: number[]
  /** Those who may write on when the usual time is up. */
  moreTime: { playerId: number; extraSeconds: number }[]
  /** Those who sit the round out. */
  awayIds: number[]
  /** Those whose sheets are still to come. */
  missingIds: number[]
  /** Sheets that wait for the reader. */
  unread: number
  /** Entries, dice and sheets that the game master must look at. */
  questions: number
}

/** A round's tables at a glance. It tells nothing that anyone wrote, so the big screen may show it. */
export interface RoomView {
  round: Row<'rounds'>
  tables: TableState[]
  canCancel: boolean
}

const stateOf = kept(tableVersion, (referee, tableId): TableState => {
  const record = loadTable(referee, tableId)
  const { table, seats, sheets, uploads } = record
  const playerIds = playersAt(record).map(({ id }) => id)
  const missingIds = playerIds.filter((id) => !hasHandedIn(record, id))
  let unsure = 0
  const problem = problemOf(() => {
    unsure = resultOf(referee, record)
      .players.flatMap(({ entries }) => entries)
      .filter(({ verdict }) => verdict === 'unsure').length
  })
  const pending = [...sheets.filter(isPending), ...uploads]
  const unread = pending.filter(({ status }) => status === 'waiting').length
  const stuck = pending.length - unread
  const questions = unsure + stuck + (table.tray?.doubts.length ?? 0)
  const stages: [TableStage, unknown][] = [
    ['closed', table.closedAt !== null],
    ['dice', problem],
    ['doubtful-dice', hasDoubtfulDice(record)],
    ['reading', unread > 0],
    ['doubtful-sheets', stuck > 0],
    ['sheets', missingIds.length > 0],
    ['questions', questions > 0],
  ]
  return {
    id: table.id,
    number: table.number,
    provisional: table.provisional,
    stage: stages.find(([, holds]) => holds)?.[0] ?? 'closing',
    hasBegun: hasBegun(record),
    playerIds,
    moreTime: playersAt(record).flatMap(({ id, extraSeconds }) =>
      extraSeconds ? { playerId: id, extraSeconds } : [],
    ),
    awayIds: seats.filter(({ playing }) => !playing).map(({ playerId }) => playerId),
    missingIds,
    unread,
    questions,
  }
})

export const viewRoom = (referee: Referee, roundId: number): RoomView => ({
  round: referee.store.get('rounds', roundId),
  tables: tablesOf(referee.store, roundId).map(({ id }) => stateOf(referee, id)),
  canCancel: canCancel(referee, roundId),
})

/** Closes, as one step, every table that has all its sheets and no questions. */
export function closeReadyTables(referee: Referee, roundId: number): void {
  const ready = viewRoom(referee, roundId).tables.filter(({ stage }) => stage === 'closing')
  const step = message('steps.closeTables', { count: ready.length })
  write(referee, { step }, () => {
    for (const { id } of ready) {
      markClosed(referee, loadTable(referee, id))
      // Nobody would sit through a reveal for each table, and their players' results wait for it.
      endReveal(referee, id)
    }
  })
}
