import Fraction from 'fraction.js'

export const operators = ['+', '-', '×', '÷'] as const
export type Operator = (typeof operators)[number]

/** A calculation with its order settled and its steps put together. A string is a number as written. */
export type Formula = string | Negation | Operation

export interface Negation {
  negated: Formula
}

export interface Operation {
  operator: Operator
  left: Formula
  right: Formula
}

export const isSum = (operator: Operator): boolean => operator === '+' || operator === '-'
export const isOperation = (formula: Formula): formula is Operation =>
  typeof formula !== 'string' && 'operator' in formula

const dice = new Map([...'0123456789'].map((digit) => [digit, new Fraction(digit)]))

/** A whole number, a decimal, or a mixed number such as `2 1/2`. */
export function parseNumber(text: string): Fraction {
  return dice.get(text) ?? new Fraction(text)
}

export const makeValueText = (value: Fraction): string => value.toFraction()
export const isZero = (value: Fraction | undefined): boolean => value?.n === 0n

function apply(operator: Operator, left: Fraction, right: Fraction): Fraction | undefined {
  if (operator === '+') return left.add(right)
  if (operator === '-') return left.sub(right)
  if (operator === '×') return left.mul(right)
  return isZero(right) ? undefined : left.div(right)
}

type Watcher = (left: Fraction, operator: Operator, right: Fraction, result: Fraction | undefined) => void

/** Steps share their formulas, so each is worked out once. */
const values = new WeakMap<Operation, Fraction | undefined>()

/** The exact value, or nothing after a division by zero. */
export function evaluate(formula: Formula): Fraction | undefined {
  if (typeof formula === 'string') return parseNumber(formula)
  if (!isOperation(formula)) return evaluate(formula.negated)?.neg()
  if (values.has(formula)) return values.get(formula)
  const [left, right] = [evaluate(formula.left), evaluate(formula.right)]
  const value = left && right && apply(formula.operator, left, right)
  values.set(formula, value)
  return value
}

/** Shows `watch` each operation in turn, as far as a division by zero. */
export function eachOperation(formula: Formula, watch: Watcher): void {
  if (typeof formula === 'string') return
  if (!isOperation(formula)) return eachOperation(formula.negated, watch)
  const [left, right] = [evaluate(formula.left), evaluate(formula.right)]
  eachOperation(formula.left, watch)
  if (left) eachOperation(formula.right, watch)
  if (left && right) watch(left, formula.operator, right, evaluate(formula))
}

export function numbersOf(formula: Formula): string[] {
  if (typeof formula === 'string') return [formula]
  if (!isOperation(formula)) return numbersOf(formula.negated)
  return [...numbersOf(formula.left), ...numbersOf(formula.right)]
}

export const digitsOf = (formula: Formula): number[] => [...numbersOf(formula).join('')].map(Number)

/** Multiplies by 0 or divides 0, whether that 0 is a die or was worked out. */
export function hasZeroFactor(formula: Formula): boolean {
  let found = false
  eachOperation(formula, (left, operator, right) => {
    found ||= !isSum(operator) && (isZero(left) || isZero(right))
  })
  return found
}

/** Bracketed so that it means the same by precedence and from left to right. */
export function makeFormulaText(formula: Formula): string {
  if (typeof formula === 'string') return formula
  const enclosed = (part: Formula) => (typeof part === 'string' ? part : `(${makeFormulaText(part)})`)
  if (!isOperation(formula)) return `-${enclosed(formula.negated)}`
  const { left, operator, right } = formula
  const bindsLooser = isOperation(left) && isSum(left.operator) && !isSum(operator)
  return `${bindsLooser ? enclosed(left) : makeFormulaText(left)}${operator}${enclosed(right)}`
}

/** One operation a line. */
export function makeWorking(formula: Formula): string[] {
  const lines: string[] = []
  const operand = (value: Fraction) => makeValueText(value).replace(/^.*[-/].*$/, '($&)')
  eachOperation(formula, (left, operator, right, result) => {
    const outcome = result ? `= ${makeValueText(result)}` : '= ?'
    lines.push(`${operand(left)} ${operator} ${operand(right)} ${outcome}`)
  })
  const value = evaluate(formula)
  if (value && typeof formula !== 'string' && !isOperation(formula)) {
    lines.push(`-(${makeValueText(value.neg())}) = ${makeValueText(value)}`)
  }
  return lines
}
