import type { PlainCode } from '../messages/message.ts'
import type { CalculationFault } from '../games/foggle/faults.ts'
import type { Reason } from '../verdicts/reason.ts'
import { isFault, type JudgedEntry, type Verdict } from '../verdicts/verdict.ts'

/** What a teacher would call each kind. */
export const mistakeLabels = {
  spelling: 'progress.spelling',
  'not-touching': 'progress.notTouching',
  'die-twice': 'progress.dieTwice',
  'letter-missing': 'progress.letterMissing',
  'not-on-board': 'progress.notOnBoard',
  'too-short': 'progress.tooShort',
  order: 'progress.order',
  arithmetic: 'progress.arithmetic',
  'off-target': 'progress.offTarget',
  'not-in-line': 'progress.notInLine',
  'wrong-dice': 'progress.wrongDice',
  'dice-count': 'progress.diceCount',
  'other-sum': 'progress.otherSum',
} as const satisfies Record<string, PlainCode>
export type MistakeKind = keyof typeof mistakeLabels

const byFault: Record<CalculationFault['code'], MistakeKind> = {
  'false-step': 'arithmetic',
  'divides-by-zero': 'arithmetic',
  'unused-step': 'other-sum',
  'off-target': 'off-target',
  'not-a-die': 'wrong-dice',
  'joined-dice': 'wrong-dice',
  'leading-zero': 'wrong-dice',
  'too-few-of-digit': 'wrong-dice',
  'dice-count': 'dice-count',
  'skips-a-die': 'not-in-line',
  'not-in-one-line': 'not-in-line',
  'not-in-one-row': 'not-in-line',
}

const byReason: Partial<Record<Reason['code'], MistakeKind>> = {
  'chain-breaks': 'not-touching',
  'die-needed-twice': 'die-twice',
  'no-such-letter': 'letter-missing',
  'half-a-die': 'letter-missing',
}

/** A verdict from the first stored format has no more to go by. */
const byVerdict: Partial<Record<Verdict, MistakeKind>> = {
  'not-a-word': 'spelling',
  'not-on-board': 'not-on-board',
  'too-short': 'too-short',
}

function kindOfSum(reason: Extract<Reason, { code: 'wrong-calculation' }>): MistakeKind {
  const { arithmetic, dice, bracketed } = reason
  // With brackets it would have come out as its writer thought, which covers working from left to right.
  if (bracketed) return 'order'
  const fault = arithmetic ?? dice
  return fault ? byFault[fault.code] : 'other-sum'
}

export interface Mistake {
  kind: MistakeKind
  text: string
  reason: Reason
}

/** An unchecked reading may be the reader's fault, and a refusal is the game master's choice, so neither is one. */
export function mistakeIn(entry: JudgedEntry): Omit<Mistake, 'text'> | undefined {
  if (!isFault(entry) || entry.unchecked || entry.ruled) return undefined
  const reason = entry.reason.code === 'charged-once' ? entry.reason.because : entry.reason
  if (reason.code === 'wrong-calculation') return { kind: kindOfSum(reason), reason }
  return { kind: byReason[reason.code] ?? byVerdict[entry.verdict] ?? 'other-sum', reason }
}
