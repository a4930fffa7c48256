import type { FoggleSetup } from '../../../round.ts'
import type { Rules } from '../../../rules.ts'
import type { FoggleSeat } from '../variants/variant.ts'
import { deadlineOf, type SearchOptions } from './find.ts'
import { findForTable, type SeatFindings } from './table.ts'
import { checkSetup } from '../setup.ts'

/** From best to worst. `none-found`: the search ran out of time, so a solution may still exist. */
export const reachStatuses = ['reachable', 'none-found', 'unreachable'] as const
export type ReachStatus = (typeof reachStatuses)[number]

export interface TargetReach {
  target: number
  /** An index into the seats, where players have their own keys or dice. */
  seat?: number
  /** The lure with quarter turns: 0 for the side as it lies, 1 after the first turn. */
  row?: number
  status: ReachStatus
  /** Distinct solutions. A game master who plays must not be shown it. */
  count: number
  /** When false, there are at least `count`. */
  complete: boolean
}

export interface Reach {
  /** The worst of the targets'. */
  status: ReachStatus
  /** For the longest row, only its first number. */
  targets: TargetReach[]
  /** The longest row: how many numbers can be made without a gap. As secret as the counts. */
  run?: number
}

function reachOf({ puzzle, seat, found, complete }: SeatFindings): TargetReach[] {
  const { kind, sources } = puzzle.supply
  const rows = kind === 'rows' && sources.length > 1 ? [...sources.keys()] : [undefined]
  return rows.flatMap((row) =>
    puzzle.targets.map((target): TargetReach => {
      const count = found.filter(
        ({ value, placements }) =>
          value === target && (row === undefined || placements.some(({ source }) => source === row)),
      ).length
      const status = count > 0 ? 'reachable' : complete ? 'unreachable' : 'none-found'
      return {
        target,
        ...(seat !== undefined && { seat }),
        ...(row !== undefined && { row }),
        status,
        count,
        complete,
      }
    }),
  )
}

/** Whether the round's targets can be made, for the game master to learn before the timer starts. */
export function checkReach(
  setup: FoggleSetup,
  rules: Rules,
  seats: readonly FoggleSeat[],
  options: SearchOptions = {},
): Reach {
  checkSetup(setup, rules, seats)
  const all = findForTable({ setup, rules, seats }, deadlineOf(options))
  const targets = all.flatMap(reachOf)
  const status = reachStatuses.findLast((each) => targets.some((target) => target.status === each))
  const { puzzle, found } = all[0]!
  const run = puzzle.variant.isTarget && { run: new Set(found.map(({ value }) => value)).size }
  return { status: status ?? 'reachable', targets, ...run }
}
