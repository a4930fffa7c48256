import { isOperation, isSum, type Formula, type Operator } from '../syntax/formula.ts'

/**
 * A formula with its value as `above / below`. The searches make millions of these, so they use plain
 * whole numbers, which are exact at this size, and leave the fraction unreduced.
 */
export interface ValuedFormula {
  formula: Formula
  above: number
  /** Always positive. */
  below: number
  /** How hard it is to follow. */
  effort: number
}

export interface PieceRules {
  join: boolean
  zeroFactor: boolean
  operators: readonly Operator[]
}

/** Digits in rising order, such as "1235". */
export type Handful = string

const efforts: Record<Operator, number> = { '+': 2, '-': 3, '×': 4, '÷': 6 }
const effortOf = { bracket: 1, negative: 8, fraction: 16, joined: 3, padding: 8 }

export const pieceOf = (number: string): ValuedFormula => ({
  formula: number,
  above: Number(number),
  below: 1,
  effort: number === '0' ? effortOf.padding : (number.length - 1) * effortOf.joined,
})

export const wholeValue = ({ above, below }: ValuedFormula): number | undefined =>
  above % below === 0 ? above / below + 0 : undefined

export function combine(
  left: ValuedFormula,
  operator: Operator,
  right: ValuedFormula,
  rules: PieceRules,
): ValuedFormula | undefined {
  if (!isSum(operator) && !rules.zeroFactor && (left.above === 0 || right.above === 0)) return undefined
  let above = left.above * (operator === '×' ? right.above : right.below)
  let below = left.below * (operator === '÷' ? right.above : right.below)
  if (isSum(operator)) above += (operator === '+' ? 1 : -1) * right.above * left.below
  if (below === 0) return undefined
  if (below < 0) [above, below] = [-above, -below]
  const effort =
    left.effort +
    right.effort +
    efforts[operator] +
    (typeof right.formula === 'string' ? 0 : effortOf.bracket) +
    (above < 0 ? effortOf.negative : 0) +
    (above % below === 0 ? 0 : effortOf.fraction)
  return { formula: { left: left.formula, operator, right: right.formula }, above, below, effort }
}

/** Each different choice of `size` of these digits. */
export function handfulsOf(digits: readonly number[], size: number): Handful[] {
  const sorted = digits.toSorted()
  const choose = (from: number, count: number): Handful[] => {
    if (count === 0) return ['']
    return sorted.flatMap((digit, index) =>
      index < from || (index > from && digit === sorted[index - 1])
        ? []
        : choose(index + 1, count - 1).map((rest) => digit + rest),
    )
  }
  return choose(0, size)
}

/** What is left of `all`, or nothing if it does not hold every digit of `part`. */
export function without(all: Handful, part: string): Handful | undefined {
  let rest = all
  for (const digit of part) {
    if (!rest.includes(digit)) return undefined
    rest = rest.replace(digit, '')
  }
  return rest
}

function ordersOf(handful: Handful): string[] {
  if (handful.length === 1) return [handful]
  return [...new Set(handful)].flatMap((digit) =>
    ordersOf(without(handful, digit)!).map((rest) => digit + rest),
  )
}

const continuesAs = ({ formula }: ValuedFormula, operator: Operator) =>
  isOperation(formula) && isSum(formula.operator) === isSum(operator)

/** Every formula of a few dice, at least once each. It remembers the smaller ones that it builds on. */
export class Pieces {
  readonly rules: PieceRules
  readonly #known = new Map<Handful, ValuedFormula[]>()

  constructor(rules: PieceRules) {
    this.rules = rules
  }

  /** Bare numbers included. */
  of(handful: Handful): ValuedFormula[] {
    let pieces = this.#known.get(handful)
    if (!pieces) {
      const joined = this.rules.join ? ordersOf(handful).filter((number) => !number.startsWith('0')) : []
      const found = (handful.length === 1 ? [handful] : joined).map(pieceOf)
      this.eachCalculation(handful, (piece) => found.push(piece))
      this.#known.set(handful, (pieces = found))
    }
    return pieces
  }

  eachCalculation(handful: Handful, visit: (piece: ValuedFormula) => void): void {
    const digits = [...handful].map(Number)
    for (let size = handful.length - 1; size > 0; size--) {
      for (const first of handfulsOf(digits, size)) this.#eachPair(first, without(handful, first)!, visit)
    }
  }

  #eachPair(first: Handful, second: Handful, visit: (piece: ValuedFormula) => void): void {
    const [lefts, rights] = [this.of(first), this.of(second)]
    const inOrder = first.length === second.length ? first >= second : first.length > second.length
    for (const operator of this.rules.operators) {
      const commutes = operator === '+' || operator === '×'
      for (const right of rights) {
        // a+(b-c) is found as a+b-c, and b+a as a+b.
        if (continuesAs(right, operator)) continue
        for (const left of lefts) {
          if (commutes && !inOrder && !continuesAs(left, operator)) continue
          const piece = combine(left, operator, right, this.rules)
          if (piece) visit(piece)
        }
      }
    }
  }
}
