import type { TableStage, TableState } from '../../main/referee/room/room-view.ts'
import { message, type Message } from '../../shared/messages/message.ts'

/** The stages that need the game master at that table's own screens, most pressing first. */
const holdUps = {
  dice: { step: 'board', atTable: 'room.diceForTable', inRoom: 'room.diceForRoom' },
  'doubtful-dice': { step: 'board', atTable: 'room.checkDiceOfTable', inRoom: 'room.checkDiceOfRoom' },
  'doubtful-sheets': { step: 'sheets', atTable: 'room.seeToSheetsOfTable', inRoom: null },
  questions: { step: 'review', atTable: 'room.reviewTable', inRoom: null },
} as const

export interface HoldUp {
  tableId: number
  step: (typeof holdUps)[keyof typeof holdUps]['step']
  label: Message
}

export function firstHoldUp(tables: readonly TableState[], sharedBoard: boolean): HoldUp | undefined {
  for (const [stage, { step, atTable, inRoom }] of Object.entries(holdUps)) {
    const table = tables.find((each) => each.stage === stage)
    if (table)
      return {
        tableId: table.id,
        step,
        label: sharedBoard && inRoom ? message(inRoom) : message(atTable, { number: table.number }),
      }
  }
  return undefined
}

export function stepOfStage({ stage, hasBegun }: TableState) {
  if (stage === 'sheets' || stage === 'reading') return hasBegun ? 'sheets' : 'board'
  return stage === 'closing' || stage === 'closed' ? 'strikeout' : holdUps[stage].step
}

export function describeStage(table: TableState): Message {
  const { playerIds, missingIds, questions } = table
  const texts: Record<TableStage, Message> = {
    dice: message('room.noDice'),
    'doubtful-dice': message('room.diceToCheck'),
    'doubtful-sheets': message('room.sheetToSeeTo'),
    reading: message('room.reading'),
    sheets: table.hasBegun
      ? message('room.sheetsIn', { count: playerIds.length - missingIds.length, players: playerIds.length })
      : message('room.diceSet'),
    questions: message('room.questions', { count: questions }),
    closing: message('room.readyToClose'),
    closed: table.provisional ? message('room.closedProvisional') : message('room.closed'),
  }
  return texts[table.stage]
}

export const needsMaster = ({ stage, provisional }: TableState): boolean => provisional || stage in holdUps
