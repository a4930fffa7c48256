import { makeValueText } from '../syntax/formula.ts'
import { setRepeat, setAside, stillCounts, type DraftVerdict } from './draft-verdict.ts'
import { Slots } from './slots.ts'
import type { Puzzle } from '../setup.ts'
import { tokenise } from '../syntax/tokens.ts'

export const limitsLines = ({ variant, rules, supply }: Puzzle): boolean =>
  !rules.reuseLines && supply.kind === 'lines' && !variant.catches

const sourcesOf = (draft: DraftVerdict) => draft.placements.map(({ source }) => source)

function showAssigned(slots: Slots<DraftVerdict, number>): void {
  for (const [source, draft] of slots.holders) {
    draft.placements = draft.placements.filter((placement) => placement.source === source)
  }
}

function findWrongCopies(drafts: DraftVerdict[]): void {
  const firsts = new Map<string, DraftVerdict>()
  for (const draft of drafts.filter(({ verdict }) => verdict === 'wrong')) {
    const first = firsts.get(draft.subject)
    if (first) setRepeat(draft, first, `The same mistake as ${first.text}, so it is not counted again`)
    else firsts.set(draft.subject, draft)
  }
}

function repeatReason(draft: DraftVerdict, first: DraftVerdict, puzzle: Puzzle): string {
  if (tokenise(draft.text).join('') === tokenise(first.text).join('')) return `Already written: ${first.text}`
  if (puzzle.rules.countBy === 'digits' && draft.subject !== first.subject) {
    return `The same digits as ${first.text}, and each set of digits counts once`
  }
  return `The same solution as ${first.text}, written another way`
}

function findSameSolutions(drafts: DraftVerdict[], puzzle: Puzzle): void {
  const firsts = new Map<string, DraftVerdict>()
  const lines = new Slots(sourcesOf)
  for (const draft of drafts) {
    const first = firsts.get(draft.identity)
    if (first) setRepeat(draft, first, repeatReason(draft, first, puzzle))
    else if (limitsLines(puzzle) && draft.placements.length > 0 && !lines.claim(draft)) {
      setAside(draft, `${draft.reason}, but its line is already used by ${lines.rivalOf(draft).text}`)
    }
    if (stillCounts(draft)) firsts.set(draft.identity, draft)
  }
  showAssigned(lines)
}

/** The entries for one number. It counts once, or once for each row of dice. */
function findSecondCatches(drafts: DraftVerdict[], puzzle: Puzzle): void {
  const byRow = puzzle.variant.catches === 'once-a-row'
  const anyRow = puzzle.supply.sources.map((_, index) => index)
  const rows = new Slots((draft: DraftVerdict) =>
    !byRow ? [0] : draft.placements.length ? sourcesOf(draft) : anyRow,
  )
  for (const draft of drafts) {
    if (rows.claim(draft)) continue
    const first = rows.rivalOf(draft)
    setRepeat(
      draft,
      first,
      `${makeValueText(draft.value!)} is already made by ${first.text}, and counts once`,
    )
  }
  if (byRow) showAssigned(rows)
}

/** Finds what one player has twice, and what needs a line that is used up. */
export function findRepeats(drafts: DraftVerdict[], puzzle: Puzzle): void {
  findWrongCopies(drafts)
  const correct = drafts.filter(stillCounts)
  const isCatch = (draft: DraftVerdict) => puzzle.variant.catches !== undefined && draft.value !== undefined
  findSameSolutions(
    correct.filter((draft) => !isCatch(draft)),
    puzzle,
  )
  for (const same of Map.groupBy(correct.filter(isCatch), (draft) => makeValueText(draft.value!)).values()) {
    findSecondCatches(same, puzzle)
  }
}
