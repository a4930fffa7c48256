import type { TableStage, TableState } from '../../main/referee/room/room-view.ts'
import { counted } from '../../shared/wording.ts'

/** The stages that need the game master at that table's own screens, most pressing first. */
const holdUps = {
  dice: { step: 'board', label: (table: string) => `Dice for ${table}` },
  'doubtful-dice': { step: 'board', label: (table: string) => `Check the dice of ${table}` },
  'doubtful-sheets': { step: 'sheets', label: (table: string) => `See to the sheets of ${table}` },
  questions: { step: 'review', label: (table: string) => `Review ${table}` },
} as const

export interface HoldUp {
  tableId: number
  step: (typeof holdUps)[keyof typeof holdUps]['step']
  label: string
}

export function firstHoldUp(tables: readonly TableState[], sharedBoard: boolean): HoldUp | undefined {
  for (const [stage, { step, label }] of Object.entries(holdUps)) {
    const table = tables.find((each) => each.stage === stage)
    const place = sharedBoard && step === 'board' ? 'the room' : `table ${table?.number}`
    if (table) return { tableId: table.id, step, label: label(place) }
  }
  return undefined
}

export function stepOfStage({ stage, hasBegun }: TableState) {
  if (stage === 'sheets' || stage === 'reading') return hasBegun ? 'sheets' : 'board'
  return stage === 'closing' || stage === 'closed' ? 'strikeout' : holdUps[stage].step
}

export function describeStage(table: TableState): string {
  const { playerIds, missingIds, questions } = table
  const texts: Record<TableStage, string> = {
    dice: 'No dice yet',
    'doubtful-dice': 'Dice to check',
    'doubtful-sheets': 'A sheet to see to',
    reading: 'Reading…',
    sheets: table.hasBegun ? `${playerIds.length - missingIds.length} of ${playerIds.length} in` : 'Dice set',
    questions: counted(questions, 'question'),
    closing: 'Ready to close',
    closed: table.provisional ? 'Closed, provisional' : 'Closed',
  }
  return texts[table.stage]
}

export const needsMaster = ({ stage, provisional }: TableState): boolean => provisional || stage in holdUps
