import { missedSolutions } from '../../../../shared/games/foggle/search/missed.ts'
import { checkReach } from '../../../../shared/games/foggle/search/reach.ts'
import type { TargetReach } from '../../../../shared/games/foggle/search/reach.ts'
import { findForTable, type SeatFindings } from '../../../../shared/games/foggle/search/table.ts'
import { readySetup, resultOf, roundToJudge } from '../../core/judging.ts'
import type { Referee } from '../../core/referee.ts'
import { loadTable, playersAt } from '../../core/table-record.ts'
import { problemOf } from '../../core/trouble.ts'

const searchMilliseconds = 400
const deadline = (): { deadline: number } => ({ deadline: Date.now() + searchMilliseconds })

/** Windows ask after every change, and a search may take its whole time limit, so the last answer is kept. */
function lastAnswer<Answer>(): (question: unknown, search: () => Answer) => Answer {
  let last: { key: string; answer: Answer } | undefined
  return (question, search) => {
    const key = JSON.stringify(question)
    if (last?.key !== key) last = { key, answer: search() }
    return last.answer
  }
}

export interface TargetView extends Pick<TargetReach, 'target' | 'status' | 'row'> {
  playerId?: number
  /** Only for a referee who does not play. */
  solutions?: Pick<TargetReach, 'count' | 'complete'>
}

const lastReach = lastAnswer<ReturnType<typeof checkReach>>()

/** Whether each target can be made. Null until the round is set up. */
export function reachOf(referee: Referee, tableId: number): TargetView[] | null {
  const record = loadTable(referee, tableId)
  const { setup } = record.table
  if (!setup || setup.game === 'boggle' || problemOf(() => readySetup(record))) return null
  const { rules } = record.round
  const seats = playersAt(record)
  const { targets } = lastReach([setup, rules, seats], () => checkReach(setup, rules, seats, deadline()))
  return targets.map(({ target, status, row, seat, count, complete }) => ({
    ...{ target, status, row },
    playerId: seat === undefined ? undefined : seats[seat]?.id,
    solutions: record.tournament.referee === null ? undefined : { count, complete },
  }))
}

export type MissedView = ReturnType<typeof missedSolutions>

const lastFindings = lastAnswer<SeatFindings[]>()

export function missedOf(referee: Referee, tableId: number): MissedView | null {
  const record = loadTable(referee, tableId)
  if (problemOf(() => readySetup(record))) return null
  const { setup, ...round } = roundToJudge(referee, record)
  if (setup.game === 'boggle') return null
  const table = { setup, rules: round.rules, seats: playersAt(record) }
  const findings = lastFindings(table, () => findForTable(table, deadline().deadline))
  return missedSolutions({ ...round, setup }, resultOf(referee, record), { findings })
}
