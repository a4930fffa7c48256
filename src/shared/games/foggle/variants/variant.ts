import type Fraction from 'fraction.js'
import { InputError } from '../../../input-error.ts'
import type { FoggleSetup, SeatOptions } from '../../../round.ts'
import type { Rules } from '../../../rules.ts'
import { diceNeeded } from '../faults.ts'
import type { DraftVerdict } from '../judge/draft-verdict.ts'
import { gridSupply, type Supply } from '../dice/supply.ts'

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
  label: string
  rule: [string, string]
  /** On the rulebook's grid, 8534/3125/6498/2607. */
  example: { given: string; calculation: string }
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

export function checkNumber(value: number | undefined, missing: string, label: string): void {
  if (value === undefined) throw new InputError(missing)
  if (!Number.isInteger(value) || value < 0 || value > largestKey) {
    throw new InputError(`${label} must be a whole number of at most 12 digits, 0 or more, not ${value}`)
  }
}

export const nameOf = (seat: FoggleSeat, index: number): string => seat.name ?? `Player ${index + 1}`

/** "3 or 4 dice from one straight line", as the rules have it. */
export function diceRule(rules: Rules): string {
  const supply = gridSupply(Array<number>(16).fill(0), rules)
  const place = supply.kind === 'heap' ? 'anywhere on the grid' : 'one straight line'
  return `${diceNeeded(supply)} dice from ${place}`
}

export const signsRule = (rules: Rules): string =>
  `each once, with + − × ÷${rules.joinDigits ? ' or joined into longer numbers' : ''}`
