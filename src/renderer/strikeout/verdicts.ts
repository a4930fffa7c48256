import type { Decision } from '../../shared/round.ts'
import type { JudgedEntry, Verdict } from '../../shared/verdicts/verdict.ts'

export const verdictLabels: Record<Verdict, string> = {
  unsure: 'Unsure',
  scored: 'Scores',
  shared: 'Shared',
  repeat: 'Repeat',
  idle: 'Earns nothing',
  wrong: 'Wrong',
  'too-short': 'Too short',
  'not-on-board': 'Not on the board',
  'not-a-word': 'Not a word',
}

export const isFault = ({ verdict }: JudgedEntry): boolean =>
  ['wrong', 'too-short', 'not-on-board', 'not-a-word'].includes(verdict)

/** What matters comes first: the unsure, then what scores, the faults, and last what is struck. */
export function inListOrder(entries: JudgedEntry[]): JudgedEntry[] {
  const rank = (entry: JudgedEntry): number =>
    isFault(entry) ? 2 : ({ unsure: 0, scored: 1 }[entry.verdict as string] ?? 3)
  return entries.toSorted((a, b) => rank(a) - rank(b))
}

/** The ruling that would change this verdict. */
export const oppositeRuling = ({ verdict }: JudgedEntry): Decision =>
  ['scored', 'shared', 'repeat'].includes(verdict) ? 'refuse' : 'allow'
