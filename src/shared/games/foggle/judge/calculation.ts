import type { Rules } from '../../../rules.ts'
import type { Order } from './bind.ts'
import { bracketings } from './brackets.ts'
import { checkDice, type DiceCheck } from '../dice/dice.ts'
import { digitsOf, makeFormulaText, makeValueText } from '../syntax/formula.ts'
import { diceInGrid } from '../dice/grid.ts'
import { makeCalculationText, type Calculation } from '../syntax/parse.ts'
import { listOf } from '../phrases.ts'
import { meaningsOf, type Meaning } from './steps.ts'
import type { Puzzle } from '../setup.ts'

/** A calculation judged by itself, before anything else on the sheets is looked at. */
export interface CalculationCheck {
  meaning: Meaning
  dice: DiceCheck
  onTarget: boolean
  /** Why it is wrong. */
  fault?: string
}

const ordersOf = ({ order }: Rules): Order[] =>
  order === 'either' ? ['precedence', 'left-to-right'] : [order]

export const statementOf = ({ text, value, otherOrder }: Meaning): string =>
  `${text} is ${value && makeValueText(value)}${otherOrder ? ' when worked from left to right' : ''}`

const isOneSum = (calculation: Calculation) => calculation.length === 1 && calculation[0]!.length <= 2

function checkMeaning(meaning: Meaning, puzzle: Puzzle, aside: string): CalculationCheck {
  const dice = checkDice(meaning.formula, puzzle.supply)
  const onTarget = meaning.value !== undefined && puzzle.isTarget(meaning.value)
  const misses = !onTarget && !puzzle.variant.forgivesMiss?.(meaning.claimed !== undefined)
  const miss = () => `${statementOf(meaning)}, but the target is ${listOf(puzzle.targets, 'or')}`
  const sumFault = meaning.fault ?? (misses ? miss() : undefined)
  const faults = [sumFault && sumFault + aside, dice.fault].filter(Boolean)
  return { meaning, dice, onTarget, fault: faults.length > 0 ? faults.join('; also, ') : undefined }
}

/** A player who worked from left to right would not recognise the value by precedence alone. */
function asideOn(meaning: Meaning, other: Meaning | undefined): string {
  const isNews = other?.value && !meaning.value?.equals(other.value) && !meaning.fault === !other.fault
  return isNews ? ` (from left to right it is ${makeValueText(other.value!)})` : ''
}

/** The first meaning that works, or else the one that comes nearest. */
export function checkCalculation(
  calculation: Calculation,
  puzzle: Puzzle,
  orders = ordersOf(puzzle.rules),
): CalculationCheck {
  const meanings = meaningsOf(calculation, orders)
  const other = isOneSum(calculation) ? meanings.find(({ otherOrder }) => otherOrder) : undefined
  const all = meanings.map((meaning) => checkMeaning(meaning, puzzle, asideOn(meaning, other)))
  return (
    all.find(({ fault, onTarget }) => !fault && onTarget) ??
    all.find(({ fault }) => !fault) ??
    all.find(({ meaning, onTarget }) => !meaning.fault && onTarget) ??
    all[0]!
  )
}

export interface Mended extends CalculationCheck {
  text: string
}

/** The left-out brackets that would make a wrong calculation right, if any are found. */
export function mendBrackets(
  calculation: Calculation,
  wrong: CalculationCheck,
  puzzle: Puzzle,
): Mended | undefined {
  // Brackets change no dice, though a step that was not understood may have hidden some.
  if (wrong.dice.fault && isOneSum(calculation)) return undefined
  if (digitsOf(wrong.meaning.formula).length > diceInGrid) return undefined

  const allowed = ordersOf(puzzle.rules)
  for (const order of allowed) {
    for (const bracketed of bracketings(calculation)) {
      const works = ({ fault, value }: Meaning) =>
        !fault && (wrong.meaning.claimed || puzzle.isTarget(value!))
      if (!meaningsOf(bracketed, [order]).some(works)) continue
      const mended = checkCalculation(bracketed, puzzle, [order])
      if (!mended.fault) return { ...mended, text: makeCalculationText(bracketed) }
    }
  }
  if (allowed.length > 1) return undefined

  // A long calculation meant in the other order needs more pairs than the search tries.
  const other = checkCalculation(calculation, puzzle, [
    allowed[0] === 'precedence' ? 'left-to-right' : 'precedence',
  ])
  const { formula, value } = other.meaning
  return other.fault ? undefined : { ...other, text: `${makeFormulaText(formula)}=${makeValueText(value!)}` }
}
