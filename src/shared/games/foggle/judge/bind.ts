import type Fraction from 'fraction.js'
import { isSum, isZero, parseNumber, type Formula, type Operator } from '../syntax/formula.ts'
import type { Expression, Term } from '../syntax/parse.ts'

export type Order = 'precedence' | 'left-to-right'

/** What a step came to. */
export interface StepResult {
  formula: Formula
  /** What the player goes on with, even when it is false. */
  value: Fraction | undefined
  /** The step as written. */
  text: string
  /** It holds earlier results. */
  joinsSteps: boolean
}

export interface Bound {
  formula: Formula
  unused: StepResult[]
  /** It starts from the running result. */
  continues: boolean
}

const valueOf = (term: Term | undefined): Fraction | undefined =>
  typeof term?.body === 'string' ? parseNumber(term.body).mul(term.negative ? -1 : 1) : undefined

/** Two terms that may be one number, as the 1/6 that an earlier step came to. */
export function fractionAt({ terms, operators }: Expression, index: number): Fraction | undefined {
  if (operators[index] !== '÷') return undefined
  const [above, below] = [valueOf(terms[index]), valueOf(terms[index + 1])]
  const value = above && below && !isZero(below) ? above.div(below) : undefined
  return value?.d === 1n ? undefined : value
}

export function leadingNumber(expression: Expression): Fraction {
  const term = expression.terms[0]!
  return typeof term.body === 'string' ? valueOf(term)! : leadingNumber(term.body)
}

function arrange(operands: Formula[], operators: Operator[], order: Order): Formula {
  let pending: { left: Formula; operator: Operator } | undefined
  let current = operands[0]!
  const settled = (): Formula => (pending ? { ...pending, right: current } : current)
  operators.forEach((operator, index) => {
    const right = operands[index + 1]!
    if (order === 'precedence' && isSum(operator)) {
      pending = { left: settled(), operator }
      current = right
    } else current = { left: current, operator, right }
  })
  return settled()
}

/** Picks one of so many choices. */
type Choose = (choices: number) => number

/**
 * Makes a formula of an expression, putting earlier results in the place of the numbers that stand for
 * them. Every result must be used once, so which of two equal numbers takes it cannot change the dice
 * that are left: unless told otherwise, the first takes it. Only the very first number can stand for the
 * `running` result.
 */
export function bind(
  whole: Expression,
  order: Order,
  results: readonly StepResult[],
  running?: StepResult,
  choose: Choose = () => 0,
): Bound {
  const unused = [...results]
  let atStart = true
  let continues = false

  function takeResult(value: Fraction | undefined): Formula | undefined {
    if (!value) return undefined
    if (atStart && running?.value?.equals(value)) {
      continues = true
      return running.formula
    }
    const equal = unused.filter((result) => result.value?.equals(value))
    // The last choice is that the number is a die.
    const taken = equal[choose(equal.length + 1)]
    return taken && unused.splice(unused.indexOf(taken), 1)[0]!.formula
  }
  const mayTake = () => unused.length > 0 || (atStart && running !== undefined)

  function bindTerm(term: Term): Formula {
    const { body, negative } = term
    const signed = (formula: Formula) => (negative ? { negated: formula } : formula)
    const result = mayTake() ? takeResult(valueOf(term)) : undefined
    if (result) return result
    // "3+1=-4" is false, so nothing behind a minus sign is the running result.
    if (negative) atStart = false
    if (typeof body !== 'string') return signed(bindExpression(body))
    return signed((negative && takeResult(parseNumber(body))) || body)
  }

  function bindExpression(expression: Expression): Formula {
    const operands: Formula[] = []
    const operators: Operator[] = []
    for (let index = 0; index < expression.terms.length; index++) {
      if (index > 0) operators.push(expression.operators[index - 1]!)
      const fraction = mayTake() ? takeResult(fractionAt(expression, index)) : undefined
      operands.push(fraction ?? bindTerm(expression.terms[index]!))
      if (fraction) index++
      atStart = false
    }
    return arrange(operands, operators, order)
  }

  const formula = bindExpression(whole)
  return { formula, unused, continues }
}

/** Every way of binding an expression, found by making each choice in turn. */
export function everyBinding(
  whole: Expression,
  order: Order,
  results: readonly StepResult[],
  running?: StepResult,
): Bound[] {
  const all: Bound[] = []
  const pending: number[][] = [[]]
  for (const made of pending) {
    let asked = 0
    const choose: Choose = (choices) => {
      if (asked === made.length) {
        for (let choice = 1; choice < choices; choice++) pending.push([...made, choice])
        made.push(0)
      }
      return made[asked++]!
    }
    all.push(bind(whole, order, results, running, choose))
  }
  return all
}
