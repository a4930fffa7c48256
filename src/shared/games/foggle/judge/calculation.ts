import type { Rules } from '../../../rules.ts'
import { checkDice, type DiceCheck } from '../dice/dice.ts'
import type { CalculationFault, Statement } from '../faults.ts'
import type { Puzzle } from '../setup.ts'
import { makeValueText, numbersOf } from '../syntax/formula.ts'
import type { Calculation } from '../syntax/parse.ts'
import type { Order } from './bind.ts'
import { balancesOf, meaningsOf, type Meaning } from './steps.ts'

/** A calculation held against the dice and the target, before anything else on the sheets is looked at. */
export interface CalculationCheck {
  calculation: Calculation
  meaning: Meaning
  dice: DiceCheck
  onTarget: boolean
  /** What is false in it, or how it misses the target. */
  arithmetic: CalculationFault | undefined
  /** Its value from left to right, which a player who worked that way would look for. */
  leftToRight?: string | undefined
  isLegal: boolean
}

export const ordersOf = ({ order }: Rules): Order[] =>
  order === 'either' ? ['precedence', 'left-to-right'] : [order]

export const statementOf = ({ text, value, otherOrder }: Meaning): Statement => ({
  text,
  value: value ? makeValueText(value) : '',
  ...(otherOrder && { leftToRight: true }),
})

export const isOneSum = (calculation: Calculation): boolean =>
  calculation.length === 1 && calculation[0]!.length <= 2

function checkMeaning(calculation: Calculation, meaning: Meaning, puzzle: Puzzle): CalculationCheck {
  const dice = checkDice(meaning.formula, puzzle.supply)
  const onTarget = meaning.value !== undefined && puzzle.isTarget(meaning.value)
  let arithmetic = meaning.faults[0]
  if (!onTarget && !puzzle.variant.forgivesMiss?.(meaning.claimed !== undefined)) {
    arithmetic ??= { code: 'off-target', statement: statementOf(meaning), targets: puzzle.targets }
  }
  return { calculation, meaning, dice, onTarget, arithmetic, isLegal: !arithmetic && !dice.fault }
}

const isTrue = ({ faults }: Meaning): boolean => faults.length === 0

function asideOn(meaning: Meaning, other: Meaning | undefined): string | undefined {
  const isNews = other?.value && !meaning.value?.equals(other.value) && isTrue(meaning) === isTrue(other)
  return isNews ? makeValueText(other.value!) : undefined
}

/** The first meaning that works, or else the one that comes nearest. */
export function checkCalculation(
  calculation: Calculation,
  puzzle: Puzzle,
  orders = ordersOf(puzzle.rules),
): CalculationCheck {
  const check = (meaning: Meaning) => checkMeaning(calculation, meaning, puzzle)
  const meanings = meaningsOf(calculation, orders)
  const all = meanings.map(check)
  const legal = all.find(({ isLegal, onTarget }) => isLegal && onTarget) ?? all.find(({ isLegal }) => isLegal)
  if (legal) return legal

  const balances = puzzle.variant.takesBalances ? balancesOf(calculation, orders).map(check) : []
  const nearest =
    balances.find(({ isLegal }) => isLegal) ??
    [...all, ...balances].find(({ meaning, onTarget }) => isTrue(meaning) && onTarget) ??
    (isTrue(meanings[0]!) ? undefined : balances[0])
  if (nearest && balances.includes(nearest)) return nearest
  const wrong = nearest ?? all[0]!
  const other = isOneSum(calculation) ? meanings.find(({ otherOrder }) => otherOrder) : undefined
  return { ...wrong, leftToRight: asideOn(wrong.meaning, other) }
}

/** Aimed at something: a target, or a result that it states. */
export const isAimed = ({ onTarget, meaning }: CalculationCheck): boolean =>
  onTarget || meaning.claimed !== undefined

/** Of the calculations that a text may be, the one that is right, or else the one with fewest false steps. */
export function checkBest([first, ...others]: readonly Calculation[], puzzle: Puzzle): CalculationCheck {
  const distance = ({ isLegal, onTarget, meaning }: CalculationCheck) =>
    isLegal ? Number(!onTarget) : 2 + meaning.faults.length
  const isSettled = (check: CalculationCheck) => isAimed(check) && isTrue(check.meaning) && !check.dice.fault
  let best = checkCalculation(first!, puzzle)
  for (const calculation of others) {
    if (isSettled(best)) break
    const check = checkCalculation(calculation, puzzle)
    const makesSense = isAimed(check) && (isTrue(check.meaning) || !check.dice.fault)
    if (makesSense && distance(check) < distance(best)) best = check
  }
  return best
}

/** Beyond this, the ways of putting steps together are too many, and two seldom meet on one sheet. */
const mostDiceToRebind = 6

/** The other formulas that a legal calculation can be: a 2 may be a die, or what an earlier step made. */
export function otherMeaningsOf({ calculation, meaning }: CalculationCheck, puzzle: Puzzle): Meaning[] {
  if (isOneSum(calculation) || numbersOf(meaning.formula).length > mostDiceToRebind) return []
  return meaningsOf(calculation, ordersOf(puzzle.rules), 'every').filter(
    (other) =>
      other.otherOrder === meaning.otherOrder &&
      other.value?.equals(meaning.value!) &&
      checkMeaning(calculation, other, puzzle).isLegal,
  )
}
