import { counted } from '../../../shared/wording.ts'
import { tablesOf } from '../../ledger/queries/play.ts'
import type { Row } from '../../ledger/rows.ts'
import { edit } from '../core/edit.ts'
import { resultOf } from '../core/judging.ts'
import { perTable } from '../core/referee.ts'
import type { Referee } from '../core/referee.ts'
import { hasDoubtfulDice, isPending, loadTable, playersAt } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'
import { markClosed } from '../table/tables.ts'
import { hasBegun } from './seating.ts'

/** What a table is waiting for, in the order of play. */
export type TableStage =
  'dice' | 'doubtful-dice' | 'doubtful-sheets' | 'sheets' | 'reading' | 'questions' | 'closing' | 'closed'

export interface TableState extends Pick<Row<'tables'>, 'id' | 'number' | 'provisional'> {
  stage: TableStage
  /** Nobody is moved to or from it unasked. */
  hasBegun: boolean
  playerIds: number[]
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
}

const stateOf = perTable((referee, tableId): TableState => {
  const record = loadTable(referee, tableId)
  const { table, seats, sheets } = record
  const playerIds = playersAt(record).map(({ id }) => id)
  const missingIds = playerIds.filter(
    (id) => !sheets.some(({ playerId, status }) => playerId === id && status !== 'failed'),
  )
  let unsure = 0
  const problem = problemOf(() => {
    unsure = resultOf(referee, record)
      .players.flatMap(({ entries }) => entries)
      .filter(({ verdict }) => verdict === 'unsure').length
  })
  const stuck = sheets.filter((sheet) => isPending(sheet) && sheet.status !== 'waiting').length
  const unread = sheets.filter(({ status }) => status === 'waiting').length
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
    awayIds: seats.filter(({ playing }) => !playing).map(({ playerId }) => playerId),
    missingIds,
    unread,
    questions,
  }
})

export const viewRoom = (referee: Referee, roundId: number): RoomView => ({
  round: referee.store.get('rounds', roundId),
  tables: tablesOf(referee.store, roundId).map(({ id }) => stateOf(referee, id)),
})

/** Closes, as one step, every table that has all its sheets and no questions. */
export function closeReadyTables(referee: Referee, roundId: number): void {
  const { round, tables } = viewRoom(referee, roundId)
  const ready = tables.filter(({ stage }) => stage === 'closing')
  edit(
    referee,
    { tournamentId: round.tournamentId, roundId },
    `Close ${counted(ready.length, 'table')}`,
    () => {
      for (const { id } of ready) {
        // Nobody would sit through a reveal for each table, and their players' results wait for it.
        referee.store.update('tables', id, { reveal: 'over' })
        markClosed(referee, loadTable(referee, id))
      }
    },
  )
}
