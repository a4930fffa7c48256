export const operators = ['+', '-', '×', '÷'] as const
export type Operator = (typeof operators)[number]

const spellings: [RegExp, string][] = [
  [/[xX*·∙⋅•∗✕✖]/g, '×'],
  [/[/:∕⁄∶]/g, '÷'],
  [/[\p{Pd}−]/gu, '-'],
  [/;/g, ','],
  [/\p{Cf}|\uFE0F/gu, ''],
  // Closing punctuation is no part of a calculation.
  [/[\s.,]+$/, ''],
]

/** Only full-width forms are folded: Unicode's own folding would turn 5² into 52. */
export const plainWidth = (text: string): string =>
  text.replace(/[！-～]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - 0xfee0))

/** Numbers and single signs, each sign in its one spelling. */
export function tokenise(text: string): string[] {
  const plain = spellings.reduce((sofar, [from, to]) => sofar.replace(from, to), plainWidth(text))
  return plain.match(/\d+(?:\.\d+)?|\S/gu) ?? []
}

export const isOperator = (token: string | undefined): token is Operator =>
  operators.includes(token as Operator)

export const isNumber = (token: string | undefined): token is string => /^\d/.test(token ?? '')
