// The rules done the slow and obvious way, to check the judge and the solver against.

export const orderings = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, index) => orderings(items.toSpliced(index, 1)).map((rest) => [item, ...rest]))

function trees(operands) {
  if (operands.length === 1) return operands
  return operands
    .slice(1)
    .flatMap((_, index) =>
      trees(operands.slice(0, index + 1)).flatMap((left) =>
        trees(operands.slice(index + 1)).flatMap((right) =>
          [...'+-×÷'].map((operator) => ({ left, operator, right })),
        ),
      ),
    )
}

export const everyFormula = (operands) => orderings(operands).flatMap(trees)

export const fullyBracketed = (formula) =>
  typeof formula === 'string'
    ? formula
    : `(${fullyBracketed(formula.left)}${formula.operator}${fullyBracketed(formula.right)})`

/** In floating point, with `leaf` giving each number's value from left to right. NaN after dividing by 0. */
export function approximate(formula, leaf = Number) {
  if (typeof formula === 'string') return leaf(formula)
  const [a, b] = [approximate(formula.left, leaf), approximate(formula.right, leaf)]
  return { '+': a + b, '-': a - b, '×': a * b, '÷': Math.abs(b) < 1e-9 ? NaN : a / b }[formula.operator]
}

/** Each die is a variable with an unremarkable value. The least value over all swaps names the function. */
export function functionOf(formula, ignoreSign) {
  const digits = [...fullyBracketed(formula).replace(/\D/g, '')]
  const variables = digits.map((digit, index) => {
    const copy = digits.slice(0, index).filter((other) => other === digit).length
    return { digit, value: 2 + Math.sin((1 + Number(digit) * 4 + copy) ** 2) }
  })
  const values = orderings(variables)
    .filter((swapped) => swapped.every(({ digit }, index) => digit === digits[index]))
    .map((swapped) =>
      approximate(formula, (number) => [...number].reduce((sum) => sum * 10 + swapped.shift().value, 0)),
    )
  return `${digits.toSorted().join('')} ${Math.min(...(ignoreSign ? values.map(Math.abs) : values)).toPrecision(10)}`
}

/** The cells of every three or four dice in a straight line. */
export function everyChoice({ skip, shortDiagonals, dice }) {
  const inside = (row, column) => row >= 0 && row < 4 && column >= 0 && column < 4
  const choices = []
  for (const [down, across] of [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ]) {
    for (let cell = 0; cell < 16; cell++) {
      const [row, column] = [cell >> 2, cell % 4]
      if (inside(row - down, column - across)) continue
      const steps = [0, 1, 2, 3].filter((step) => inside(row + step * down, column + step * across))
      const line = steps.map((step) => cell + step * (down * 4 + across))
      if (line.length === 3 && shortDiagonals) choices.push(line)
      if (line.length === 4)
        choices.push(line, ...(skip ? [0, 1, 2, 3] : [0, 3]).map((out) => line.toSpliced(out, 1)))
    }
  }
  return choices.filter(({ length }) => dice.includes(String(length)))
}
