import { limits } from '../../../limits.ts'
import type { ParseProblem } from '../reasons.ts'
import { operators, type Operator } from './formula.ts'
import { goesOn, spellingsOf } from './spelling.ts'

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

/** Why a text is no calculation, and the characters at fault. */
export interface ParseFailure {
  ok: false
  problem: ParseProblem
  at: string
}

const closers = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
])
const isOpener = (token: string | undefined) => closers.has(token ?? '')
const isOperator = (token: string | undefined): token is Operator => operators.includes(token as Operator)
const isNumber = (token: string | undefined): token is string => /^\d/.test(token ?? '')
const isKnown = (token: string) => isNumber(token) || isOperator(token) || `()[]{}=,${goesOn}`.includes(token)

function tokensOf(spelling: string): string[] {
  const plain = spelling
    .replace(/(&\d+)÷/g, '$1/')
    // An equals sign with nothing on one side says nothing, and nor does a plus before the first number.
    .replace(/(?<=^|[,=])=|=+(?=,|$)|(?<=^=*|[([{])\+/g, '')
    .replace(/^,+|,+$/g, '')
  const tokens = plain.match(/\d+(?:\.\d+|&\d+\/\d+)?|\p{L}+|\S/gu) ?? []
  return tokens.map((token) => token.replace('&', ' '))
}

function parseTokens(tokens: string[]): Calculation | ParseFailure {
  let at = 0
  let failure: ParseFailure | undefined
  const fail = (problem: ParseProblem, text = '') => (failure ??= { ok: false, problem, at: text })
  if (tokens.length === 0) return fail('empty')
  const unknown = tokens.find((token) => !isKnown(token))
  if (unknown) return fail('unknown-sign', unknown)

  const take = (token: string | undefined) => !failure && tokens[at] === token && ++at > 0
  const failUnexpected = (bracket: string | undefined) =>
    isNumber(tokens[at])
      ? fail('missing-sign', `${tokens[at - 1]} ${tokens[at]}`)
      : fail('unmatched-bracket', bracket)

  function readTerm(): Term {
    const negative = take('-')
    const token = tokens[at++]
    if (isNumber(token)) return { body: token, negative }
    if (!isOpener(token)) {
      const beside = [token, tokens[at - 2], tokens[at]]
      fail('missing-number', beside.find(isOperator) ?? beside.find(Boolean))
      return { body: '', negative }
    }
    const body = readExpression()
    if (!take(closers.get(token!))) failUnexpected(token)
    return { body, negative }
  }

  function readExpression(): Expression {
    let expression: Expression = { terms: [readTerm()], operators: [] }
    while (!failure) {
      if (take(goesOn) && expression.terms.length > 1) {
        expression = { terms: [{ body: expression, negative: false }], operators: [] }
      }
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

  if (at < tokens.length) failUnexpected(tokens[at])
  const idle = calculation.find((step) => step.every(isLoneNumber))
  if (idle) fail('no-operation', makeCalculationText([idle]))
  return failure ?? calculation
}

/** Each calculation that a text may be, the likeliest first: a comma may be a decimal's, or end a step. */
export function parseCalculation(text: string): { ok: true; calculations: Calculation[] } | ParseFailure {
  if (text.length > limits.entryLength) return { ok: false, problem: 'too-long', at: '' }
  const parsed = spellingsOf(text).map((spelling) => parseTokens(tokensOf(spelling)))
  const calculations = parsed.filter((each) => Array.isArray(each))
  return calculations.length > 0 ? { ok: true, calculations } : (parsed[0] as ParseFailure)
}

export const numbersIn = ({ terms }: Expression): string[] =>
  terms.flatMap(({ body }) => (typeof body === 'string' ? body : numbersIn(body)))

export const isLoneNumber = (expression: Expression): boolean => {
  const [{ body }, other] = expression.terms as [Term, Term?]
  return !other && (typeof body === 'string' || isLoneNumber(body))
}

export function makeExpressionText({ terms, operators }: Expression): string {
  let text = ''
  terms.forEach(({ body, negative }, index) => {
    if (index > 0) text += operators[index - 1]
    if (negative) text += '-'
    text += typeof body === 'string' ? body : `(${makeExpressionText(body)})`
  })
  return text
}

/** The same for every way of spelling the signs and spacing them. */
export const makeCalculationText = (calculation: Calculation): string =>
  calculation.map((step) => step.map(makeExpressionText).join('=')).join(', ')
