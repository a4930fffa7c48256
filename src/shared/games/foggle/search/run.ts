import { numbersAfter } from '../variants/longest-row.ts'
import type { Task } from '../task.ts'
import { bySimplicity, findSolutions, type Findings, type Found } from './find.ts'

const numbersAtOnce = 40

/** Follows the longest row to its first gap. With dice from anywhere, only its start is looked at. */
export function findRun({ supply, rules, targets: [first] }: Task, deadline: number): Findings {
  let run: Found[] = []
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
