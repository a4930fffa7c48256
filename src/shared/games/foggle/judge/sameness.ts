import type { Rules } from '../../../rules.ts'
import { digitsOf, isOperation, isSum, type Formula } from '../syntax/formula.ts'

/**
 * A formula in normal form. Every die appears once in a formula, so two are the same rational function
 * exactly when they match once sums and products are flattened and sorted and the signs are pulled out.
 * Naming each die by its digit covers every swap of equal digits without trying any.
 */
export interface Shape {
  /** The same for a formula and its negative. */
  key: string
  /** 0 where swapping equal digits turns the formula into its own negative, as in 2-2. */
  sign: number
}

export function shapeOf(formula: Formula): Shape {
  if (typeof formula === 'string') return isJoined(formula) ? sumShape(formula) : { key: formula, sign: 1 }
  if (isOperation(formula)) return isSum(formula.operator) ? sumShape(formula) : productShape(formula)
  const { key, sign } = shapeOf(formula.negated)
  return { key, sign: -sign }
}

const isJoined = (number: string) => /^\d{2,}$/.test(number)

function termsOf(formula: Formula, sign: number): Shape[] {
  if (typeof formula === 'string') {
    if (!isJoined(formula)) return [{ key: formula, sign }]
    // Joined dice are a sum of tens and units, which makes 31+2 the same function as 32+1.
    return [...formula].map((digit, place) => ({ key: digit.padEnd(formula.length - place, '0'), sign }))
  }
  if (!isOperation(formula)) return termsOf(formula.negated, -sign)
  const { left, operator, right } = formula
  if (isSum(operator)) return [...termsOf(left, sign), ...termsOf(right, operator === '-' ? -sign : sign)]
  const product = productShape(formula)
  return [{ key: product.key, sign: product.sign * sign }]
}

function sumShape(formula: Formula): Shape {
  const terms = termsOf(formula, 1)
  const spell = (turn: number) =>
    terms
      .map(({ key, sign }) => (sign === 0 ? '±' : sign === turn ? '+' : '-') + key)
      .sort()
      .join('')
  const [plain, negated] = [spell(1), spell(-1)]
  if (plain === negated) return { key: `(${plain})`, sign: 0 }
  return plain < negated ? { key: `(${plain})`, sign: 1 } : { key: `(${negated})`, sign: -1 }
}

function productShape(formula: Formula): Shape {
  const factors: string[] = []
  let sign = 1
  const collect = (part: Formula, divides: boolean): void => {
    if (isOperation(part) && !isSum(part.operator)) {
      collect(part.left, divides)
      collect(part.right, divides !== (part.operator === '÷'))
    } else if (typeof part !== 'string' && !isOperation(part)) {
      sign = -sign
      collect(part.negated, divides)
    } else {
      const shape = shapeOf(part)
      sign *= shape.sign
      factors.push((divides ? '/' : '*') + shape.key)
    }
  }
  collect(formula, false)
  return { key: `[${factors.sort().join('')}]`, sign }
}

/** The value tells a formula from its negative, except at 0, where the two are one solution. */
export const approachOf = (formula: Formula, value: string): string => `${shapeOf(formula).key}=${value}`

/** Equal for two solutions that count as one. */
export const identityOf = (formula: Formula, value: string, countBy: Rules['countBy']): string =>
  countBy === 'digits' ? `${digitsOf(formula).sort().join('')}=${value}` : approachOf(formula, value)
