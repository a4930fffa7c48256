import { variants } from '../variants/index.ts'
import type { FoggleTable } from '../variants/variant.ts'
import type { SeatFindings } from './table.ts'
import { puzzleOf } from '../setup.ts'

/** From best to worst. `none-found`: the search ran out of time, so a solution may still exist. */
const reachStatuses = ['reachable', 'none-found', 'unreachable'] as const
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

function reachOf(table: FoggleTable, { targets, seat, found, complete }: SeatFindings): TargetReach[] {
  const { kind, sources } = puzzleOf(table, table.seats[seat ?? 0] ?? {}).supply
  const rows = kind === 'rows' && sources.length > 1 ? [...sources.keys()] : [undefined]
  return rows.flatMap((row) =>
    targets.map((target): TargetReach => {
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
export function reachIn(table: FoggleTable, all: SeatFindings[]): Reach {
  const targets = all.flatMap((findings) => reachOf(table, findings))
  const status = reachStatuses.findLast((each) => targets.some((target) => target.status === each))
  const made = new Set(all[0]!.found.map(({ value }) => value))
  return {
    status: status ?? 'reachable',
    targets,
    ...(variants[table.setup.game].isTarget && { run: made.size }),
  }
}
