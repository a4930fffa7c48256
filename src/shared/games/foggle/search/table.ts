import type { FoggleSeat, FoggleTable } from '../variants/variant.ts'
import { puzzleOf, type Puzzle } from '../setup.ts'
import { numbersAfter } from '../variants/longest-row.ts'
import { bySimplicity, findSolutions, type Findings, type FoundSolution } from './find.ts'

const numbersAtOnce = 40

/** Follows the longest row to its first gap. With dice from anywhere, only its start is looked at. */
function findRun({ supply, rules, targets: [first] }: Puzzle, deadline: number): Findings {
  let run: FoundSolution[] = []
  let complete = true
  let targets = first === undefined ? [] : [first, ...numbersAfter(first, rules, numbersAtOnce - 1)]
  while (targets.length > 0) {
    const findings = findSolutions(supply, rules, targets, deadline)
    const made = new Set(findings.found.map(({ value }) => value))
    const gap = targets.findIndex((target) => !made.has(target))
    const unbroken = new Set(gap < 0 ? targets : targets.slice(0, gap))
    run = run.concat(findings.found.filter(({ value }) => unbroken.has(value)))
    complete &&= findings.complete
    targets = gap < 0 && complete ? numbersAfter(targets.at(-1)!, rules, numbersAtOnce) : []
  }
  return { found: run.sort(bySimplicity), complete }
}

export function findForPuzzle(puzzle: Puzzle, deadline: number): Findings {
  if (puzzle.variant.isTarget) return findRun(puzzle, deadline)
  return findSolutions(puzzle.supply, puzzle.rules, puzzle.targets, deadline)
}

export interface SeatFindings extends Findings {
  targets: number[]
  /** An index into the seats, or nothing where all have the same puzzle. */
  seat?: number
}

/** Searches once for the whole table where it can, and else once for each seat. */
export function findForTable(table: FoggleTable, deadline: number): SeatFindings[] {
  const seats: readonly FoggleSeat[] = table.seats.length > 0 ? table.seats : [{}]
  const puzzles = seats.map((seat) => puzzleOf(table, seat))
  const first = puzzles[0]!
  if (first.supply.kind === 'rows') {
    return puzzles.map((puzzle, seat) => ({
      targets: puzzle.targets,
      seat,
      ...findForPuzzle(puzzle, deadline),
    }))
  }
  if (!first.variant.isPersonal?.(table.rules))
    return [{ targets: first.targets, ...findForPuzzle(first, deadline) }]

  const targets = [...new Set(puzzles.flatMap((puzzle) => puzzle.targets))]
  const { found, complete } = findForPuzzle({ ...first, targets }, deadline)
  return puzzles.map(({ targets }, seat) => {
    return { targets, seat, found: found.filter(({ value }) => targets.includes(value)), complete }
  })
}
