import { makeValueText } from '../syntax/formula.ts'
import { markRepeat, setAside, stillCounts, type Mark } from './mark.ts'
import { Slots } from './slots.ts'
import type { Task } from '../task.ts'
import { tokenise } from '../syntax/tokens.ts'

export const limitsLines = ({ game, rules, supply }: Task): boolean =>
  !rules.reuseLines && supply.kind === 'lines' && !game.catches

const sourcesOf = (mark: Mark) => mark.placements.map(({ source }) => source)

function showAssigned(slots: Slots<Mark, number>): void {
  for (const [source, mark] of slots.holders) {
    mark.placements = mark.placements.filter((placement) => placement.source === source)
  }
}

function markWrongCopies(marks: Mark[]): void {
  const firsts = new Map<string, Mark>()
  for (const mark of marks.filter(({ verdict }) => verdict === 'wrong')) {
    const first = firsts.get(mark.subject)
    if (first) markRepeat(mark, first, `The same mistake as ${first.text}, so it is not counted again`)
    else firsts.set(mark.subject, mark)
  }
}

function repeatReason(mark: Mark, first: Mark, task: Task): string {
  if (tokenise(mark.text).join('') === tokenise(first.text).join('')) return `Already written: ${first.text}`
  if (task.rules.countBy === 'digits' && mark.subject !== first.subject) {
    return `The same digits as ${first.text}, and each set of digits counts once`
  }
  return `The same solution as ${first.text}, written another way`
}

function markSameSolutions(marks: Mark[], task: Task): void {
  const firsts = new Map<string, Mark>()
  const lines = new Slots(sourcesOf)
  for (const mark of marks) {
    const first = firsts.get(mark.identity)
    if (first) markRepeat(mark, first, repeatReason(mark, first, task))
    else if (limitsLines(task) && mark.placements.length > 0 && !lines.claim(mark)) {
      setAside(mark, `${mark.reason}, but its line is already used by ${lines.rivalOf(mark).text}`)
    }
    if (stillCounts(mark)) firsts.set(mark.identity, mark)
  }
  showAssigned(lines)
}

/** The entries for one number. It counts once, or once for each row of dice. */
function markSecondCatches(marks: Mark[], task: Task): void {
  const byRow = task.game.catches === 'once-a-row'
  const anyRow = task.supply.sources.map((_, index) => index)
  const rows = new Slots((mark: Mark) => (!byRow ? [0] : mark.placements.length ? sourcesOf(mark) : anyRow))
  for (const mark of marks) {
    if (rows.claim(mark)) continue
    const first = rows.rivalOf(mark)
    markRepeat(mark, first, `${makeValueText(mark.value!)} is already made by ${first.text}, and counts once`)
  }
  if (byRow) showAssigned(rows)
}

/** Finds what one player has twice, and what needs a line that is used up. */
export function markRepeats(marks: Mark[], task: Task): void {
  markWrongCopies(marks)
  const correct = marks.filter(stillCounts)
  const isCatch = (mark: Mark) => task.game.catches !== undefined && mark.value !== undefined
  markSameSolutions(
    correct.filter((mark) => !isCatch(mark)),
    task,
  )
  for (const same of Map.groupBy(correct.filter(isCatch), (mark) => makeValueText(mark.value!)).values()) {
    markSecondCatches(same, task)
  }
}
