import type Fraction from 'fraction.js'
import { InputError } from '../../../input-error.ts'
import type { FoggleSetup, SeatOptions } from '../../../round.ts'
import type { Rules } from '../../../rules.ts'
import type { DraftVerdict } from '../judge/draft-verdict.ts'
import type { Supply } from '../dice/supply.ts'
import { operatorsOf, showSigns } from '../signs.ts'
import { operators } from '../syntax/formula.ts'
import { message, sentences, type Fact, type Message } from '../../../messages/message.ts'

export interface FoggleSeat extends SeatOptions {
  id?: number
  name?: string
}

/** A round before anything is written. */
export interface FoggleTable {
  setup: FoggleSetup
  rules: Rules
  seats: readonly FoggleSeat[]
}

export interface VariantDescription {
  label: Message
  /** What to make, and with which dice. */
  rule: [Message, Message]
  /** On the rulebook's grid, 8534/3125/6498/2607, where that has one with the round's signs. */
  example: { given: Message; calculation: string } | undefined
}

/** What sets one game apart. The judge and the solver do the rest. */
export interface Variant {
  describe(rules: Rules): VariantDescription
  /** Throws an InputError where the game cannot be played. */
  check?(table: FoggleTable): void
  /** The numbers to make. Where they have no end, the first of them. */
  targets(table: FoggleTable, seat: FoggleSeat): number[]
  /** Each player has targets of their own. */
  isPersonal?(rules: Rules): boolean
  /** For targets that have no end. */
  isTarget?(value: Fraction, table: FoggleTable): boolean
  /** By default, the grid's lines. */
  supply?(table: FoggleTable, seat: FoggleSeat): Supply
  /** Whether a true calculation that is off target escapes the penalty. */
  forgivesMiss?(stated: boolean): boolean
  /** If nobody reaches 0 the closest score, from either side. */
  closestScores?: boolean
  /** Two calculations that are equal make the target, as their difference. */
  takesBalances?: boolean
  /** Each number counts only once, in all or for each row of dice. Such games can always reuse lines. */
  catches?: 'once' | 'once-a-row'
  /** Given each player's correct entries, sets aside those that earn nothing. */
  sift?(sheets: DraftVerdict[][], table: FoggleTable): void
  /** The player who takes the bonus in place of the one with most. */
  bonusWinner?(setup: FoggleSetup): number | undefined
}

/** Room for a date of birth or a telephone number. */
export const largestKey = 999_999_999_999

export function checkNumber(
  value: number | undefined,
  missing: Message,
  refusal: (value: number) => Message,
): void {
  if (value === undefined) throw new InputError(missing)
  if (!Number.isInteger(value) || value < 0 || value > largestKey) throw new InputError(refusal(value))
}

export const nameOf = (seat: FoggleSeat, index: number): Fact =>
  seat.name ?? message('foggle.unnamedPlayer', { number: index + 1 })

/** The first of the calculations that has only the round's signs. */
export function exampleOf(
  rules: Rules,
  given: Message,
  ...calculations: string[]
): VariantDescription['example'] {
  const barred = operators.filter((operator) => !operatorsOf(rules).includes(operator))
  const calculation = calculations.find((text) => !barred.some((operator) => text.includes(operator)))
  return calculation === undefined ? undefined : { given, calculation }
}

export const withJoining = (rule: Message, { joinDigits }: Rules): Message =>
  sentences(rule, joinDigits && message('foggle.mayJoinDice'))

/** Which dice of the grid a solution may use. */
export function diceRule(rules: Rules): Message {
  const { dice, from } = rules
  const signs = showSigns(rules)
  const rule =
    dice === '3-4'
      ? message(from === 'line' ? 'foggle.useSomeOfLine' : 'foggle.useSomeOfGrid', { signs })
      : message(from === 'line' ? 'foggle.useExactlyOfLine' : 'foggle.useExactlyOfGrid', { dice, signs })
  return withJoining(rule, rules)
}
