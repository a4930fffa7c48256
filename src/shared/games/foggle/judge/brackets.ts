import { makeCalculationText, numbersIn, type Calculation, type Expression } from '../syntax/parse.ts'

/** A further pair is tried only on so many forms: every bracketing of six numbers, one pair in a snail. */
const mostToExtend = 90
/** Enough for one pair anywhere among sixteen dice. */
const mostAtOnce = 200
/** The longest useful entry is a snail in steps, with each result written twice. */
const mostNumbers = 48

function* withOnePair({ terms, operators }: Expression): Generator<Expression> {
  for (let length = 2; length < terms.length; length++) {
    for (let from = 0; from + length <= terms.length; from++) {
      const body = {
        terms: terms.slice(from, from + length),
        operators: operators.slice(from, from + length - 1),
      }
      yield {
        terms: terms.toSpliced(from, length, { body, negative: false }),
        operators: operators.toSpliced(from, length - 1),
      }
    }
  }
  for (const [index, term] of terms.entries()) {
    if (typeof term.body === 'string') continue
    for (const body of withOnePair(term.body))
      yield { terms: terms.with(index, { ...term, body }), operators }
  }
}

function* withOnePairAnywhere(calculation: Calculation): Generator<Calculation> {
  for (const [stepIndex, step] of calculation.entries()) {
    for (const [sideIndex, side] of step.entries()) {
      for (const bracketed of withOnePair(side))
        yield calculation.with(stepIndex, step.with(sideIndex, bracketed))
    }
  }
}

/** The calculation with brackets added, fewest first. The player's own brackets stay. */
export function* bracketings(calculation: Calculation): Generator<Calculation> {
  if (calculation.flat().flatMap(numbersIn).length > mostNumbers) return
  let forms = [calculation]
  for (let pairs = 1; pairs <= 4 && forms.length <= mostToExtend; pairs++) {
    const next = new Map<string, Calculation>()
    for (const form of forms) {
      for (const bracketed of withOnePairAnywhere(form)) {
        const text = makeCalculationText(bracketed)
        if (next.has(text)) continue
        if (next.size === mostAtOnce) return
        next.set(text, bracketed)
        yield bracketed
      }
    }
    forms = [...next.values()]
  }
}
