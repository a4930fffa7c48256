import type { FoggleReason } from '../reasons.ts'
import type { Puzzle } from '../setup.ts'
import { makeValueText } from '../syntax/formula.ts'
import { setAside, stillCounts, type DraftVerdict } from './draft-verdict.ts'
import { Slots } from './slots.ts'

/** Every solution that an entry can be read as. One that cannot be read is only itself. */
export const identitiesOf = ({ approaches, spelling }: DraftVerdict): string[] =>
  approaches.length > 0 ? approaches.map(({ identity }) => identity) : [spelling]

function setRepeat(draft: DraftVerdict, reason: Extract<FoggleReason, { entry: number }>): void {
  Object.assign(draft, { verdict: 'repeat', repeatOf: reason.entry, reason })
}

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
    // A refusal covers the solution, however it is written.
    const mistake = draft.ruled ? draft.subject : draft.spelling
    const first = firsts.get(mistake)
    if (first) setRepeat(draft, { code: 'same-mistake', entry: first.id })
    else firsts.set(mistake, draft)
  }
}

function repeatCode(draft: DraftVerdict, first: DraftVerdict) {
  if (draft.spelling === first.spelling) return 'same-text'
  const isSameFormula = draft.approaches.some(({ subject }) => subject === first.approaches[0]?.subject)
  return isSameFormula ? 'same-solution' : 'same-digits'
}

/** An entry that can be read in two ways counts for one. A repeat of it settles which, and frees the other. */
function findSameSolutions(drafts: DraftVerdict[], puzzle: Puzzle): void {
  const firsts = new Map<string, DraftVerdict>()
  const lines = new Slots(sourcesOf)
  for (const draft of drafts) {
    const identities = identitiesOf(draft)
    const first = identities.map((identity) => firsts.get(identity)).find(Boolean)
    if (first) {
      for (const identity of identitiesOf(first)) if (!identities.includes(identity)) firsts.delete(identity)
      first.approaches = first.approaches.filter(({ identity }) => identities.includes(identity))
      setRepeat(draft, { code: repeatCode(draft, first), entry: first.id })
    } else if (limitsLines(puzzle) && draft.placements.length > 0 && !lines.claim(draft)) {
      setAside(draft, (statement) => ({ code: 'line-used', statement, entry: lines.rivalOf(draft).id }))
    }
    if (stillCounts(draft)) for (const identity of identities) firsts.set(identity, draft)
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
    setRepeat(draft, {
      code: 'already-made',
      value: makeValueText(draft.value!),
      entry: rows.rivalOf(draft).id,
    })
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
