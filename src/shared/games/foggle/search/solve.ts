import type { FoggleSetup } from '../../../round.ts'
import type { Rules } from '../../../rules.ts'
import type { FoggleSeat } from '../variants/variant.ts'
import { limitsLines } from '../judge/repeats.ts'
import { deadlineOf, type FoundSolution, type SearchOptions } from './find.ts'
import { findForPuzzle } from './table.ts'
import { Slots } from '../judge/slots.ts'
import { checkSetup, puzzleOf, type Puzzle } from '../setup.ts'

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
  seats?: readonly FoggleSeat[]
}

export const toSolution = ({ text, value, placements, subject }: FoundSolution): Solution => ({
  text,
  value,
  path: placements[0]!.path,
  subject,
})

/** The simplest solutions that can all score on one sheet. */
function bestSheet(found: FoundSolution[], puzzle: Puzzle): FoundSolution[] {
  const { catches } = puzzle.variant
  if (!catches && !limitsLines(puzzle)) return found
  const slots = new Slots(({ value, placements }: FoundSolution) => {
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
  seat: FoggleSeat = {},
  options: SolveOptions = {},
): { solutions: Solution[]; complete: boolean } {
  const seats = options.seats ?? [seat]
  // Who finished first has no bearing on solutions, and may be none of these seats.
  checkSetup({ ...setup, firstToFinish: undefined }, rules, seats)
  const puzzle = puzzleOf({ setup, rules, seats }, seat)
  const { found, complete } = findForPuzzle(puzzle, deadlineOf(options))
  return { solutions: (options.alternatives ? found : bestSheet(found, puzzle)).map(toSolution), complete }
}
