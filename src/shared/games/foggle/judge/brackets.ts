import { diceInGrid } from '../dice/grid.ts'
import type { Puzzle } from '../setup.ts'
import { digitsOf, isSum, makeFormulaText, makeValueText } from '../syntax/formula.ts'
import { isLoneNumber, makeCalculationText, numbersIn } from '../syntax/parse.ts'
import type { Calculation, Expression } from '../syntax/parse.ts'
import type { Order } from './bind.ts'
import { checkCalculation, isOneSum, ordersOf, type CalculationCheck } from './calculation.ts'
import { meaningsOf } from './steps.ts'

/** A further pair is tried only on so many forms: every bracketing of six numbers, one pair in a snail. */
const mostToExtend = 90
/** Enough for one pair anywhere among sixteen dice. */
const mostAtOnce = 200
/** The longest useful entry is a snail in steps, with each result written twice. */
const mostNumbers = 48

function* withOnePair({ terms, operators }: Expression): Generator<Expression> {
  for (let length = 2; length < terms.length; length++) {
    for (let from = 0; from + length <= terms.length; from++) {
      const body = {
        terms: terms.slice(from, from + length),
        operators: operators.slice(from, from + length - 1),
      }
      yield {
        terms: terms.toSpliced(from, length, { body, negative: false }),
        operators: operators.toSpliced(from, length - 1),
      }
    }
  }
  for (const [index, term] of terms.entries()) {
    if (typeof term.body === 'string') continue
    for (const body of withOnePair(term.body))
      yield { terms: terms.with(index, { ...term, body }), operators }
  }
}

function* withOnePairAnywhere(calculation: Calculation): Generator<Calculation> {
  for (const [stepIndex, step] of calculation.entries()) {
    for (const [sideIndex, side] of step.entries()) {
      for (const bracketed of withOnePair(side))
        yield calculation.with(stepIndex, step.with(sideIndex, bracketed))
    }
  }
}

/** The calculation with brackets added, fewest first. The player's own brackets stay. */
export function* bracketings(calculation: Calculation): Generator<Calculation> {
  if (calculation.flat().flatMap(numbersIn).length > mostNumbers) return
  let forms = [calculation]
  for (let pairs = 1; pairs <= 4 && forms.length <= mostToExtend; pairs++) {
    const next: Calculation[] = []
    const seen = new Set<string>()
    for (const form of forms) {
      for (const bracketed of withOnePairAnywhere(form)) {
        // Only a further pair can make the same form twice.
        if (pairs > 1 && seen.size === seen.add(makeCalculationText(bracketed)).size) continue
        if (next.push(bracketed) > mostAtOnce) return
        yield bracketed
      }
    }
    forms = next
  }
}

/** The value in floating point, which is many times quicker than the exact one. */
function estimate({ terms, operators }: Expression, order: Order): number {
  let [sum, product] = [0, 0]
  for (let at = 0; at < terms.length; at++) {
    const { body, negative } = terms[at]!
    const value = (typeof body === 'string' ? Number(body) : estimate(body, order)) * (negative ? -1 : 1)
    const operator = operators[at - 1] ?? '+'
    if (isSum(operator)) [sum, product] = [sum + product, operator === '+' ? value : -value]
    else {
      if (order === 'left-to-right') [sum, product] = [0, sum + product]
      product = operator === '×' ? product * value : product / value
    }
  }
  return sum + product
}

/** Rules out nearly every bracketing of a single sum without exact arithmetic. It never rules out a true one. */
function sieveFor({ calculation, meaning }: CalculationCheck, puzzle: Puzzle) {
  const sides = calculation[0]!
  const working = sides.findIndex((side) => !isLoneNumber(side))
  const canTell = isOneSum(calculation) && sides.filter(isLoneNumber).length === sides.length - 1
  const wanted = meaning.claimed ? [meaning.claimed.valueOf()] : puzzle.variant.isTarget ? [] : puzzle.targets
  return ([bracketed]: Calculation, order: Order): boolean => {
    if (!canTell || wanted.length === 0) return true
    const value = estimate(bracketed![working]!, order)
    return wanted.some((each) => !(Math.abs(value - each) > 1e-6 * (1 + Math.abs(each))))
  }
}

/**
 * The left-out brackets that would make a wrong calculation right, if any are found. Where they make its
 * stated result true and that is off target, they are given too, since the target may have been corrected.
 */
export function mendBrackets(
  wrong: CalculationCheck,
  puzzle: Puzzle,
): { check: CalculationCheck; text: string } | undefined {
  const { calculation, meaning, dice } = wrong
  // Brackets change no dice, though a step that was not understood may have hidden some.
  if (dice.fault && isOneSum(calculation)) return undefined
  if (digitsOf(meaning.formula).length > diceInGrid) return undefined
  if (meaning.claimed && meaning.faults.length === 0 && isOneSum(calculation)) return undefined

  const allowed = ordersOf(puzzle.rules)
  const forms = [...bracketings(calculation)]
  const mayWork = sieveFor(wrong, puzzle)
  for (const order of allowed) {
    for (const bracketed of forms.filter((form) => mayWork(form, order))) {
      const works = meaningsOf(bracketed, [order]).some(
        ({ faults, value }) => faults.length === 0 && (meaning.claimed || puzzle.isTarget(value!)),
      )
      const check = works ? checkCalculation(bracketed, puzzle, [order]) : undefined
      if (check && !check.dice.fault && (check.isLegal || meaning.faults.length > 0)) {
        return { check, text: makeCalculationText(bracketed) }
      }
    }
  }
  if (allowed.length > 1) return undefined

  // A long calculation meant in the other order needs more pairs than the search tries.
  const check = checkCalculation(calculation, puzzle, [
    allowed[0] === 'precedence' ? 'left-to-right' : 'precedence',
  ])
  const { formula, value } = check.meaning
  return check.isLegal ? { check, text: `${makeFormulaText(formula)}=${makeValueText(value!)}` } : undefined
}
