import { limits } from '../../../limits.ts'
import { isNumber, isOperator, tokenise, type Operator } from './tokens.ts'

/** A number or a bracket, with any minus sign of its own. */
export interface Term {
  body: string | Expression
  negative: boolean
}

/** Terms and the signs between them, as written. Which sign goes first is decided later. */
export interface Expression {
  terms: Term[]
  operators: Operator[]
}

/** Expressions joined by equals signs. */
export type Equation = Expression[]
export type Calculation = Equation[]

export const parseFailures = {
  empty: 'nothing is written',
  'too-long': `it is longer than ${limits.entryLength} characters`,
  'unknown-sign': 'it holds something that is neither a number nor a sign',
  'unmatched-bracket': 'a bracket has no partner',
  'missing-number': 'a number is missing',
  'missing-sign': 'a sign is missing between two numbers',
  'no-operation': 'a number stands alone, with nothing to work out',
} as const
export type ParseFailure = keyof typeof parseFailures

export type Parsed = { ok: true; calculation: Calculation } | { ok: false; code: ParseFailure }

const closers = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
])
const isOpener = (token: string | undefined) => closers.has(token ?? '')
const isKnown = (token: string) => isNumber(token) || isOperator(token) || '()[]{}=,'.includes(token)

export function parseCalculation(text: string): Parsed {
  if (text.length > limits.entryLength) return { ok: false, code: 'too-long' }
  const tokens = tokenise(text)
  if (tokens.length === 0) return { ok: false, code: 'empty' }
  if (!tokens.every(isKnown)) return { ok: false, code: 'unknown-sign' }

  let at = 0
  let failure: ParseFailure | undefined
  const take = (token: string | undefined) => !failure && tokens[at] === token && ++at > 0
  const failUnexpected = () => (failure ??= isNumber(tokens[at]) ? 'missing-sign' : 'unmatched-bracket')

  function readTerm(): Term {
    const negative = take('-')
    const token = tokens[at++]
    if (isNumber(token)) return { body: token, negative }
    if (!isOpener(token)) {
      failure ??= 'missing-number'
      return { body: '', negative }
    }
    const body = readExpression()
    if (!take(closers.get(token!))) failUnexpected()
    return { body, negative }
  }

  function readExpression(): Expression {
    const expression: Expression = { terms: [readTerm()], operators: [] }
    while (!failure) {
      const token = tokens[at]
      const implied = isOpener(token) || (isNumber(token) && !isNumber(tokens[at - 1]))
      if (isOperator(token)) at++
      else if (!implied) break
      expression.operators.push(isOperator(token) ? token : '×')
      expression.terms.push(readTerm())
    }
    return expression
  }

  const calculation: Calculation = []
  do {
    const step = [readExpression()]
    while (take('=')) step.push(readExpression())
    calculation.push(step)
  } while (take(','))

  if (at < tokens.length) failUnexpected()
  if (calculation.some((step) => step.every(isLoneNumber))) failure ??= 'no-operation'
  return failure ? { ok: false, code: failure } : { ok: true, calculation }
}

export const numbersIn = ({ terms }: Expression): string[] =>
  terms.flatMap(({ body }) => (typeof body === 'string' ? body : numbersIn(body)))

export const isLoneNumber = (expression: Expression): boolean => numbersIn(expression).length === 1

export function makeExpressionText({ terms, operators }: Expression): string {
  return terms
    .map(({ body, negative }, index) => {
      const text = typeof body === 'string' ? body : `(${makeExpressionText(body)})`
      return `${operators[index - 1] ?? ''}${negative ? '-' : ''}${text}`
    })
    .join('')
}

/** The same for every way of spelling the signs and spacing them. */
export const makeCalculationText = (calculation: Calculation): string =>
  calculation.map((step) => step.map(makeExpressionText).join('=')).join(', ')
