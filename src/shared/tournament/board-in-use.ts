import type { Timer } from './timer.ts'

interface TableInPlay {
  setup: object | null
  closedAt: number | null
  sheets: readonly unknown[]
  round: { timer: Timer }
}

/** Why a person should be asked before a table's dice or keys are replaced. Nothing while no play rests on them. */
export function useOfBoard({ setup, closedAt, sheets, round }: TableInPlay): string | undefined {
  if (!setup) return undefined
  if (closedAt)
    return 'This round is closed. Its sheets would be judged again, and the standings could change.'
  if (sheets.length > 0) return 'Sheets have been handed in. They would all be judged again.'
  return round.timer.state === 'ready' ? undefined : 'The timer has been started on this round.'
}
