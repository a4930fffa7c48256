// A typed list of sums. A bullet or numbering is a habit of the whole list, never of one line.
import { checkEntryLength } from '../../limits.ts'
import { shedQuotes } from '../../list-marks.ts'
import type { TypedEntry } from '../../round.ts'
import { meaningsOf } from './judge/steps.ts'
import { listMarkOf, shedSureMark, type ListMark } from './syntax/list-mark.ts'
import { parseCalculation } from './syntax/parse.ts'

export function calculationOn(line: string): string[] {
  const cells = checkEntryLength(line).replace(/^[\s,;]+|[\s,;]+$/g, '')
  const calculation = shedQuotes(shedSureMark(shedQuotes(cells)))
  return calculation ? [calculation] : []
}

/** It states a result, and that result is right, whatever the dice. */
function isTrue(text: string): boolean {
  const parsed = parseCalculation(text)
  const meanings = parsed.ok
    ? parsed.calculations.flatMap((each) => meaningsOf(each, ['precedence', 'left-to-right']))
    : []
  return meanings.some(({ claimed, faults }) => claimed !== undefined && faults.length === 0)
}

/** People forget a bullet now and then, or add a line under a finished list. */
const habitualShare = 2 / 3

/** Numbering mostly counts on. In Markdown every item may be 1. */
function countsOn(marks: ListMark[]): boolean {
  const numbers = marks.map(({ number }) => number!)
  const steps = numbers.slice(1).filter((number, at) => number === numbers[at]! + 1).length
  return 2 * steps >= numbers.length - 1 || numbers.every((number) => number === 1)
}

/** A line that keeps its mark stands as typed, and the judge asks where the mark alone makes it wrong. */
export function shedListMarks(lines: readonly string[]): TypedEntry[] {
  const marks = lines.map(listMarkOf)
  const isOwn = marks.map((mark, at) => mark !== undefined && !isTrue(mark.rest) && isTrue(lines[at]!))
  const isHabit = (isNumbered: boolean): boolean => {
    const alike = marks.filter((mark): mark is ListMark => !!mark && 'number' in mark === isNumbered)
    const hasPlainOne = alike.some((mark) => !isOwn[marks.indexOf(mark)])
    const isCommon = alike.length >= Math.max(2, habitualShare * lines.length)
    return isCommon && hasPlainOne && (!isNumbered || countsOn(alike))
  }
  const habits = { numbering: isHabit(true), dashes: isHabit(false) }
  return lines.map((text, at) => {
    const mark = marks[at]
    if (!mark || !('number' in mark ? habits.numbering : habits.dashes)) return { text }
    return isOwn[at] ? { text, markUnclear: true } : { text: shedQuotes(mark.rest) }
  })
}
