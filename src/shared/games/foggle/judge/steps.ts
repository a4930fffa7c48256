import type Fraction from 'fraction.js'
import { bind, fractionAt, leadingNumber, type Order, type StepResult } from './bind.ts'
import {
  evaluate,
  makeFormulaText,
  makeValueText,
  numbersOf,
  parseNumber,
  type Formula,
} from '../syntax/formula.ts'
import { isLoneNumber, makeExpressionText, numbersIn } from '../syntax/parse.ts'
import type { Calculation, Expression, Equation } from '../syntax/parse.ts'

/** One way to understand a calculation. */
export interface Meaning {
  formula: Formula
  /** Its true value, or nothing after a division by zero. */
  value: Fraction | undefined
  /** As the player wrote it, or with its steps put together. */
  text: string
  /** The result that the player states, if any. */
  claimed: Fraction | undefined
  /** The first thing in it that is false. */
  fault: string | undefined
  /** It needs reading from left to right where precedence would have been tried first. */
  otherOrder: boolean
}

interface Progress {
  running: StepResult
  unused: StepResult[]
  stated: boolean
  fault?: string | undefined
  otherOrder: boolean
}
type Start = Omit<Progress, 'running' | 'stated'>

/** Each step can double the meanings. True ones are kept first, and no real entry has this many. */
const mostMeanings = 16

const prune = (all: Progress[]): Progress[] =>
  [...all.filter(({ fault }) => !fault), ...all.filter(({ fault }) => fault).slice(0, 2)].slice(
    0,
    mostMeanings,
  )

const plainFraction = (side: Expression) => (side.terms.length === 2 ? fractionAt(side, 0) : undefined)

function work(from: Start, side: Expression, orders: readonly Order[], running?: StepResult): Progress[] {
  const text = makeExpressionText(side)
  const all = orders.map((order) => bind(side, order, from.unused, running))
  const spellings = all.length > 1 ? all.map(({ formula }) => makeFormulaText(formula)) : []
  return all.flatMap(({ formula, unused, continues }, index): Progress[] => {
    if ((running && !continues) || (index > 0 && spellings[index] === spellings[0])) return []
    if (running && formula === running.formula) return [{ ...from, running, stated: true }]
    const value = evaluate(formula)
    const fault = from.fault ?? (value ? undefined : `${text} divides by 0, which cannot be done`)
    const otherOrder = from.otherOrder || index > 0
    const joinsSteps = continues || unused.length < from.unused.length
    return [{ running: { formula, value, text, joinsSteps }, unused, stated: false, fault, otherOrder }]
  })
}

function isPartOf(formula: Formula, number: Fraction): boolean {
  let found = false
  evaluate(formula, (left, _, right) => (found ||= left.abs().equals(number) || right.abs().equals(number)))
  return found
}

/** The same calculation again, partly worked out: the 4×7 of (3+1)×(5+2)=4×7=28. */
function restates({ formula, value }: StepResult, side: Expression, orders: readonly Order[]): boolean {
  const numbers = numbersIn(side)
  if (!value || numbers.length === 1 || numbers.length > numbersOf(formula).length) return false
  // In 5×4+8=28×1 the 1 is a further die, not a part of what went before.
  const goesOn = leadingNumber(side).equals(value)
  if (goesOn && !numbers.every((number) => isPartOf(formula, parseNumber(number)))) return false
  return orders.some((order) => evaluate(bind(side, order, []).formula)?.equals(value))
}

/** Notes a false equals sign, and goes on from the player's own number so that the dice are still known. */
function afterFalseStep(from: Progress, side: Expression, orders: readonly Order[]): Progress[] {
  const { formula, text, value } = from.running
  const believed = plainFraction(side) ?? leadingNumber(side)
  const isResult = isLoneNumber(side) || plainFraction(side) !== undefined
  const meantAsSame = !isResult && numbersOf(formula).length > 2 && isPartOf(formula, believed)
  const written = meantAsSame || isLoneNumber(side) ? makeExpressionText(side) : makeValueText(believed)
  const fault = from.fault ?? `${text} is ${value && makeValueText(value)}, not ${written}`
  const onward = meantAsSame
    ? []
    : work({ ...from, fault }, side, orders, { ...from.running, value: believed })
  return onward.length > 0 ? onward : [{ ...from, fault }]
}

function afterEquals(from: Progress, side: Expression, orders: readonly Order[]): Progress[] {
  const next = work(from, side, orders, from.running)
  if (restates(from.running, side, orders)) next.push({ ...from, stated: true })
  return next.length > 0 ? next : afterFalseStep(from, side, orders)
}

/** A result written first is moved to the end. */
function directionsOf(step: Equation): Equation[] {
  const [first, ...rest] = step as [Expression, ...Expression[]]
  if (rest.length === 0) return [step]
  if (!isLoneNumber(first)) return plainFraction(first) ? [step, step.toReversed()] : [step]
  const working = step.findIndex((side) => !isLoneNumber(side))
  const resultLast = [...step.slice(working), ...step.slice(0, working)]
  return rest.length > 1 && !isLoneNumber(step.at(-1)!) ? [step.toReversed(), resultLast] : [resultLast]
}

function readStep(from: Start, step: Equation, orders: readonly Order[]): Progress[] {
  return directionsOf(step).flatMap(([first, ...rest]) =>
    rest.reduce(
      (sofar, side) => prune(sofar.flatMap((progress) => afterEquals(progress, side, orders))),
      work(from, first!, orders),
    ),
  )
}

/** Every way to understand a calculation, true ones first and in the order that they are to be tried. */
export function meaningsOf(calculation: Calculation, orders: readonly Order[]): Meaning[] {
  let starts: Start[] = [{ unused: [], otherOrder: false }]
  let ends: Progress[] = []
  for (const step of calculation) {
    ends = prune(starts.flatMap((start) => readStep(start, step, orders)))
    starts = ends.map((end) => ({ ...end, unused: [...end.unused, end.running] }))
  }
  return ends.map(({ running, unused: [spare], stated, fault, otherOrder }) => ({
    formula: running.formula,
    value: fault ? evaluate(running.formula) : running.value,
    text: running.joinsSteps ? makeFormulaText(running.formula) : running.text,
    claimed: stated ? running.value : undefined,
    fault: fault ?? (spare && `the step ${spare.text} is never used`),
    otherOrder,
  }))
}
