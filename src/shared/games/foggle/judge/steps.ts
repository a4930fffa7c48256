import type Fraction from 'fraction.js'
import { bind, everyBinding, fractionAt, leadingNumber, type Order, type StepResult } from './bind.ts'
import type { CalculationFault } from '../faults.ts'
import {
  eachOperation,
  evaluate,
  isSum,
  makeFormulaText,
  makeValueText,
  numbersOf,
  parseNumber,
  type Formula,
} from '../syntax/formula.ts'
import { isLoneNumber, makeExpressionText, numbersIn } from '../syntax/parse.ts'
import type { Calculation, Equation, Expression, Term } from '../syntax/parse.ts'

/** One way to understand a calculation. */
export interface Meaning {
  formula: Formula
  /** Its true value, or nothing after a division by zero. */
  value: Fraction | undefined
  /** As the player wrote it, or with its steps put together. */
  text: string
  /** The result that the player states, if any. */
  claimed: Fraction | undefined
  /** What is false in it, in the order written. */
  faults: CalculationFault[]
  /** It needs reading from left to right where precedence would have been tried first. */
  otherOrder: boolean
}

interface Progress {
  running: StepResult
  unused: StepResult[]
  stated: boolean
  faults: CalculationFault[]
  otherOrder: boolean
}
type Start = Omit<Progress, 'running' | 'stated'>

/** How a calculation is read. */
interface Method {
  orders: readonly Order[]
  /** Whether a result goes to the first number that equals it, or to each in turn. */
  bindings: 'first' | 'every'
}

/** Each step can multiply the meanings. True ones are kept first, and no real entry has this many. */
const mostMeanings = { first: 16, every: 64 }

function prune(all: Progress[], { bindings }: Method): Progress[] {
  const [right, wrong] = [all.filter(({ faults }) => !faults[0]), all.filter(({ faults }) => faults[0])]
  return [...right, ...wrong.slice(0, 2)].slice(0, mostMeanings[bindings])
}

function plainFraction(side: Expression): Fraction | undefined {
  const [{ body, negative }, second, third] = side.terms as [Term, Term?, Term?]
  if (second) return third ? undefined : fractionAt(side, 0)
  return typeof body === 'string' || negative ? undefined : plainFraction(body)
}

/** A sum stands before a product, so that the two orders differ. */
const dependsOnOrder = ({ terms, operators }: Expression): boolean =>
  operators.some((operator, at) => at > 0 && !isSum(operator) && isSum(operators[at - 1]!)) ||
  terms.some(({ body }) => typeof body !== 'string' && dependsOnOrder(body))

function work(from: Start, side: Expression, { orders, bindings }: Method, running?: StepResult): Progress[] {
  const text = makeExpressionText(side)
  return (dependsOnOrder(side) ? orders : orders.slice(0, 1)).flatMap((order, index) => {
    const all =
      bindings === 'every'
        ? everyBinding(side, order, from.unused, running)
        : [bind(side, order, from.unused, running)]
    return all.flatMap(({ formula, unused, continues }): Progress[] => {
      if (running && !continues) return []
      if (running && formula === running.formula) return [{ ...from, running, stated: true }]
      const value = evaluate(formula)
      const faults = value ? from.faults : [...from.faults, { code: 'divides-by-zero', text } as const]
      const otherOrder = from.otherOrder || index > 0
      const joinsSteps = continues || unused.length < from.unused.length
      return [{ running: { formula, value, text, joinsSteps }, unused, stated: false, faults, otherOrder }]
    })
  })
}

function isPartOf(formula: Formula, number: Fraction): boolean {
  let found = false
  eachOperation(
    formula,
    (left, _, right) => (found ||= left.abs().equals(number) || right.abs().equals(number)),
  )
  return found
}

/** The same calculation again, partly worked out: the 4×7 of (3+1)×(5+2)=4×7=28. */
function restates({ formula, value }: StepResult, side: Expression, { orders }: Method): boolean {
  const numbers = numbersIn(side)
  if (!value || numbers.length === 1 || numbers.length > numbersOf(formula).length) return false
  // In 5×4+8=28×1 the 1 is a further die, not a part of what went before.
  const goesOn = leadingNumber(side).equals(value)
  if (goesOn && !numbers.every((number) => isPartOf(formula, parseNumber(number)))) return false
  return orders.some((order) => evaluate(bind(side, order, []).formula)?.equals(value))
}

const falseStep = (text: string, value: Fraction, written: string): CalculationFault => ({
  code: 'false-step',
  text,
  value: makeValueText(value),
  written,
})

/** Notes a false equals sign, and goes on from the player's own number so that the dice are still known. */
function afterFalseStep(from: Progress, side: Expression, method: Method): Progress[] {
  const { formula, text, value } = from.running
  const believed = plainFraction(side) ?? leadingNumber(side)
  const isResult = isLoneNumber(side) || plainFraction(side) !== undefined
  const meantAsSame = !isResult && numbersOf(formula).length > 2 && isPartOf(formula, believed)
  const opening = plainFraction(side) ? makeValueText(believed) : String(believed.valueOf())
  const written = meantAsSame || isLoneNumber(side) ? makeExpressionText(side) : opening
  // A division by zero is noted already.
  const faults = value ? [...from.faults, falseStep(text, value, written)] : from.faults
  const onward = meantAsSame
    ? []
    : work({ ...from, faults }, side, method, { ...from.running, value: believed })
  return onward.length > 0 ? onward : [{ ...from, faults }]
}

function afterEquals(from: Progress, side: Expression, method: Method): Progress[] {
  const next = work(from, side, method, from.running)
  if (restates(from.running, side, method)) next.push({ ...from, stated: true })
  return next.length > 0 ? next : afterFalseStep(from, side, method)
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

function readStep(from: Start, step: Equation, method: Method): Progress[] {
  return directionsOf(step).flatMap(([first, ...rest]) =>
    rest.reduce(
      (sofar, side) =>
        prune(
          sofar.flatMap((progress) => afterEquals(progress, side, method)),
          method,
        ),
      work(from, first!, method),
    ),
  )
}

/** Every way to understand a calculation, true ones first and in the order that they are to be tried. */
export function meaningsOf(
  calculation: Calculation,
  orders: readonly Order[],
  bindings: Method['bindings'] = 'first',
): Meaning[] {
  const method = { orders, bindings }
  let starts: Start[] = [{ unused: [], faults: [], otherOrder: false }]
  let ends: Progress[] = []
  for (const step of calculation) {
    ends = prune(
      starts.flatMap((start) => readStep(start, step, method)),
      method,
    )
    starts = ends.map((end) => ({ ...end, unused: [...end.unused, end.running] }))
  }
  return ends.map(({ running, unused, stated, faults, otherOrder }) => ({
    formula: running.formula,
    value: evaluate(running.formula),
    text: running.joinsSteps ? makeFormulaText(running.formula) : running.text,
    claimed: stated ? running.value : undefined,
    faults: [...faults, ...unused.map(({ text }) => ({ code: 'unused-step', text }) as const)],
    otherOrder,
  }))
}

/** Two calculations said to be equal, as in 5-3=8÷4, taken as the one less the other. */
export function balancesOf([step, ...more]: Calculation, orders: readonly Order[]): Meaning[] {
  if (more.length > 0 || step?.length !== 2 || step.some(isLoneNumber)) return []
  const [lefts, rights] = step.map((side) => meaningsOf([[side]], orders)) as [Meaning[], Meaning[]]
  return lefts.flatMap((left) =>
    rights.map((right) => {
      const formula: Formula = { left: left.formula, operator: '-', right: right.formula }
      const faults = [...left.faults, ...right.faults]
      if (left.value && right.value?.equals(left.value) === false) {
        faults.push(falseStep(left.text, left.value, right.text))
      }
      const otherOrder = left.otherOrder || right.otherOrder
      const text = makeFormulaText(formula)
      return { formula, value: evaluate(formula), text, claimed: parseNumber('0'), faults, otherOrder }
    }),
  )
}
