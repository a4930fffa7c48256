import type { Timer } from './timer.ts'
import { message, type Message } from '../messages/message.ts'

interface TableInPlay {
  setup: object | null
  closedAt: number | null
  sheets: readonly unknown[]
  round: { timer: Timer }
}

/** Why a person should be asked before a table's dice or keys are replaced. Nothing while no play rests on them. */
export function useOfBoard({ setup, closedAt, sheets, round }: TableInPlay): Message | undefined {
  if (!setup) return undefined
  if (closedAt) return message('tournament.boardOfClosedRound')
  if (sheets.length > 0) return message('tournament.boardHasSheets')
  return round.timer.state === 'ready' ? undefined : message('tournament.boardIsTimed')
}
