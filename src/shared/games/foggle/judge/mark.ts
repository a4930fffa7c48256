import type Fraction from 'fraction.js'
import type { JudgedEntry } from '../../../verdicts/verdict.ts'
import type { Placement } from '../dice/supply.ts'

/** An entry on its way through the judge. It counts as `scored` until some stage says otherwise. */
export interface Mark extends Omit<JudgedEntry, 'points'> {
  /** Equal for solutions that count as one. */
  identity: string
  /** The number that it makes. */
  value?: Fraction | undefined
  /** Where its dice may lie. The first is the one shown. */
  placements: Placement[]
  /** The game master allows it, so it is never idle. */
  allowed: boolean
  /** A further sentence for its reason, if it scores. */
  note?: string
}

export const stillCounts = (mark: Mark): boolean => mark.verdict === 'scored'

/** Makes a correct entry idle, unless the game master allows it. */
export function setAside(mark: Mark, reason: string): void {
  if (mark.ruled && mark.allowed) return
  if (mark.allowed) Object.assign(mark, { ruled: 'allow', reason: `Allowed by the game master. ${reason}` })
  else Object.assign(mark, { verdict: 'idle', reason })
}

export function markRepeat(mark: Mark, first: Mark, reason: string): void {
  Object.assign(mark, { verdict: 'repeat', repeatOf: first.id, reason })
}
