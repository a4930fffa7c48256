import { diceInGrid } from '../dice/grid.ts'
import type { Puzzle } from '../setup.ts'
import { digitsOf, isSum, makeFormulaText, makeValueText } from '../syntax/formula.ts'
import { isLoneNumber, makeCalculationText, numbersIn } from '../syntax/parse.ts'
import type { Calculation, Equation, Expression } from '../syntax/parse.ts'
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
  let sum = 0
  let product = 0
  for (let at = 0; at < terms.length; at++) {
    const { body, negative } = terms[at]!
    const size = typeof body === 'string' ? +body : estimate(body, order)
    const value = negative ? -size : size
    const operator = at === 0 ? '+' : operators[at - 1]!
    if (isSum(operator)) {
      sum += product
      product = operator === '+' ? value : -value
      continue
    }
    if (order === 'left-to-right') {
      product += sum
      sum = 0
    }
    product = operator === '×' ? product * value : product / value
  }
  return sum + product
}

const isNear = (a: number, b: number): boolean => !(Math.abs(a - b) > 1e-6 * (1 + Math.abs(b)))

/** It may go on from `value`, written as its first number or as a fraction of its first two. */
function opensWith({ terms }: Expression, value: number): boolean {
  const { 0: first, 1: second } = terms
  if (typeof first!.body !== 'string') return opensWith(first!.body, value)
  const number = Number(first!.body)
  const below = typeof second?.body === 'string' ? Number(second.body) : 1
  return isNear(Math.abs(value), number) || isNear(Math.abs(value), number / below)
}

function mayBeTrue(step: Equation, order: Order): boolean {
  // A result that is written first belongs to the end of a chain.
  const from = step.length > 2 && isLoneNumber(step[0]!) ? 1 : 0
  for (let at = from + 1; at < step.length; at++) {
    const value = estimate(step[at - 1]!, order)
    if (!isNear(value, estimate(step[at]!, order)) && !opensWith(step[at]!, value)) return false
  }
  return true
}

/** Rules out nearly every bracketing without exact arithmetic. */
function mayWork(calculation: Calculation, order: Order, puzzle: Puzzle): boolean {
  if (!calculation.every((step) => mayBeTrue(step, order))) return false
  const [last, stated] = calculation.at(-1)!
  if (stated || puzzle.variant.isTarget) return true
  const value = estimate(last!, order)
  return puzzle.targets.some((target) => isNear(value, target))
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
  if (meaning.claimed && meaning.faults.length === 0) return undefined

  const allowed = ordersOf(puzzle.rules)
  const forms = [...bracketings(calculation)]
  for (const order of allowed) {
    for (const bracketed of forms.filter((form) => mayWork(form, order, puzzle))) {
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
