import type Fraction from 'fraction.js'
import type { Reason } from '../../../verdicts/reason.ts'
import type { JudgedEntry } from '../../../verdicts/verdict.ts'
import type { DicePlacement } from '../dice/supply.ts'
import type { Statement } from '../faults.ts'

/** One formula that an entry can be read as. */
export interface Approach {
  /** What a ruling on a true and legal entry covers. */
  subject: string
  /** Equal for solutions that count as one. */
  identity: string
  statement: Statement
  working: string[]
}

/** An entry on its way through the judge. It counts as `scored` until some stage says otherwise. */
export interface DraftVerdict extends Omit<JudgedEntry, 'points' | 'working'> {
  /** Its text, the same for every way of spelling the signs. */
  spelling: string
  /** Several where its steps can be put together in several ways. The first is the one shown. */
  approaches: Approach[]
  /** The number that it makes. */
  value?: Fraction | undefined
  /** Where its dice may lie. The first is the one shown. */
  placements: DicePlacement[]
  /** The game master allows it, so it is never idle. */
  allowed: boolean
}

export const stillCounts = (draft: DraftVerdict): boolean => draft.verdict === 'scored'

/** Makes a correct entry idle, unless the game master allows it. */
export function setAside(draft: DraftVerdict, why: (statement: Statement) => Reason): void {
  if (draft.ruled && draft.allowed) return
  const because = why(draft.approaches[0]!.statement)
  if (draft.allowed) {
    draft.ruled = 'allow'
    draft.reason = { code: 'ruled', decision: 'allow', because }
  } else {
    draft.verdict = 'idle'
    draft.reason = because
  }
}
