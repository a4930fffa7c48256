import type { Rules } from '../../rules.ts'
import { isOperation, type Formula, type Operator } from './syntax/formula.ts'

const allowed: Record<Rules['signs'], readonly Operator[]> = {
  '+-x/': ['+', '-', '×', '÷'],
  '+-x': ['+', '-', '×'],
  '+-': ['+', '-'],
}

export const operatorsOf = ({ signs }: Pick<Rules, 'signs'>): readonly Operator[] => allowed[signs]

/** As they are shown, kept on one line. */
export const showSigns = (rules: Pick<Rules, 'signs'>): string =>
  operatorsOf(rules).join('\u00a0').replace('-', '−')

/** A sign of the formula that the rules leave out, if it has one. */
export function barredSignIn(formula: Formula, rules: Pick<Rules, 'signs'>): Operator | undefined {
  if (typeof formula === 'string') return undefined
  if (!isOperation(formula)) return barredSignIn(formula.negated, rules)
  if (!operatorsOf(rules).includes(formula.operator)) return formula.operator
  return barredSignIn(formula.left, rules) ?? barredSignIn(formula.right, rules)
}
