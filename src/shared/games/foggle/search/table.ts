import type { Seat, Table } from '../variants/game.ts'
import { taskOf, type Task } from '../task.ts'
import { findSolutions, type Findings } from './find.ts'
import { findRun } from './run.ts'

export function findForTask(task: Task, deadline: number): Findings {
  if (task.game.isTarget) return findRun(task, deadline)
  return findSolutions(task.supply, task.rules, task.targets, deadline)
}

export interface SeatFindings extends Findings {
  task: Task
  /** An index into the seats, or nothing where all have the same task. */
  seat?: number
}

/** Searches once for the whole table where it can, and else once for each seat. */
export function findForTable(table: Table, deadline: number): SeatFindings[] {
  const seats: readonly Seat[] = table.seats.length > 0 ? table.seats : [{}]
  const tasks = seats.map((seat) => taskOf(table, seat))
  const first = tasks[0]!
  if (first.supply.kind === 'rows') {
    return tasks.map((task, seat) => ({ task, seat, ...findForTask(task, deadline) }))
  }
  if (!first.game.isPersonal?.(table.rules)) return [{ task: first, ...findForTask(first, deadline) }]

  const targets = [...new Set(tasks.flatMap((task) => task.targets))]
  const { found, complete } = findForTask({ ...first, targets }, deadline)
  return tasks.map((task, seat) => {
    return { task, seat, found: found.filter(({ value }) => task.targets.includes(value)), complete }
  })
}
