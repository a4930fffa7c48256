import type Fraction from 'fraction.js'
import type { JudgedEntry } from '../../../verdicts/verdict.ts'
import type { DicePlacement } from '../dice/supply.ts'

/** An entry on its way through the judge. It counts as `scored` until some stage says otherwise. */
export interface DraftVerdict extends Omit<JudgedEntry, 'points' | 'reason'> {
  reason: string
  /** Equal for solutions that count as one. */
  identity: string
  /** The number that it makes. */
  value?: Fraction | undefined
  /** Where its dice may lie. The first is the one shown. */
  placements: DicePlacement[]
  /** The game master allows it, so it is never idle. */
  allowed: boolean
  /** A further sentence for its reason, if it scores. */
  note?: string
}

export const stillCounts = (draft: DraftVerdict): boolean => draft.verdict === 'scored'

/** Makes a correct entry idle, unless the game master allows it. */
export function setAside(draft: DraftVerdict, reason: string): void {
  if (draft.ruled && draft.allowed) return
  if (draft.allowed) Object.assign(draft, { ruled: 'allow', reason: `Allowed by the game master. ${reason}` })
  else Object.assign(draft, { verdict: 'idle', reason })
}

export function setRepeat(draft: DraftVerdict, first: DraftVerdict, reason: string): void {
  Object.assign(draft, { verdict: 'repeat', repeatOf: first.id, reason })
}
