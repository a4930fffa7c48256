import type { FoggleSetup } from '../../../round.ts'
import type { Rules } from '../../../rules.ts'
import type { Seat } from '../variants/game.ts'
import { limitsLines } from '../judge/repeats.ts'
import { deadlineOf, type Found, type SearchOptions } from './find.ts'
import { findForTask } from './table.ts'
import { checkSetup } from '../setup.ts'
import { Slots } from '../judge/slots.ts'
import { taskOf, type Task } from '../task.ts'

export interface Solution {
  /** Without its result. It means the same by precedence and from left to right. */
  text: string
  value: number
  path: number[]
  /** As on a judged entry with the same approach. */
  subject: string
}

export interface SolveOptions extends SearchOptions {
  /** Also list the alternatives for a number that counts once, or for a line that serves once. */
  alternatives?: boolean
  /** The whole table, for `allKeys`. */
  seats?: readonly Seat[]
}

export const toSolution = ({ text, value, placements, subject }: Found): Solution => ({
  text,
  value,
  path: placements[0]!.path,
  subject,
})

/** The simplest solutions that can all score on one sheet. */
function bestSheet(found: Found[], task: Task): Found[] {
  const { catches } = task.game
  if (!catches && !limitsLines(task)) return found
  const slots = new Slots(({ value, placements }: Found) => {
    if (catches === 'once') return [`${value}`]
    return placements.map(({ source }) => (catches ? `${value} ${source}` : `${source}`))
  })
  return found.filter((solution) => slots.claim(solution))
}

/**
 * Each distinct solution once, simplest first: a sheet on which every entry would score.
 * When `complete` is false there may be more, and an empty list proves nothing.
 */
export function solveFoggle(
  setup: FoggleSetup,
  rules: Rules,
  seat: Seat = {},
  options: SolveOptions = {},
): { solutions: Solution[]; complete: boolean } {
  const seats = options.seats ?? [seat]
  // Who finished first has no bearing on solutions, and may be none of these seats.
  checkSetup({ ...setup, firstToFinish: undefined }, rules, seats)
  const task = taskOf({ setup, rules, seats }, seat)
  const { found, complete } = findForTask(task, deadlineOf(options))
  return { solutions: (options.alternatives ? found : bestSheet(found, task)).map(toSolution), complete }
}
