import Fraction from 'fraction.js'
import type { Operator } from './tokens.ts'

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

export function parseNumber(text: string): Fraction {
  const [whole, decimals = ''] = text.split('.')
  return new Fraction(BigInt(whole + decimals), 10n ** BigInt(decimals.length))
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

/** The exact value, or nothing after a division by zero. `watch` sees each operation in turn. */
export function evaluate(formula: Formula, watch?: Watcher): Fraction | undefined {
  if (typeof formula === 'string') return parseNumber(formula)
  if (!isOperation(formula)) return evaluate(formula.negated, watch)?.neg()
  const left = evaluate(formula.left, watch)
  const right = left && evaluate(formula.right, watch)
  if (!left || !right) return undefined
  const result = apply(formula.operator, left, right)
  watch?.(left, formula.operator, right, result)
  return result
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
  evaluate(formula, (left, operator, right) => {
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
  const value = evaluate(formula, (left, operator, right, result) => {
    const outcome = result ? `= ${makeValueText(result)}` : 'cannot be done'
    lines.push(`${operand(left)} ${operator} ${operand(right)} ${outcome}`)
  })
  if (value && typeof formula !== 'string' && !isOperation(formula)) {
    lines.push(`-(${makeValueText(value.neg())}) = ${makeValueText(value)}`)
  }
  return lines
}
