import type { Operator } from '../syntax/formula.ts'
import { combine, handfulsOf, pieceOf, wholeValue, without } from './pieces.ts'
import type { Handful, ValuedFormula, Pieces } from './pieces.ts'

interface Part {
  handful: Handful
  piece: ValuedFormula
  value: number
}

/** An operation to be done last, whose left side is still to be found. */
type Ending = [Operator, ValuedFormula]

interface Division {
  factor: Part
  quotient: number
  makeUp: Part | undefined
  gain: number
}

const largestPart = 3
const divisionsTried = 48

/**
 * Looks for calculations with too many dice to try them all. Each attempt works backwards from the
 * target, undoing operations until what is still needed can be made from three dice or fewer.
 */
export class LongSearch {
  readonly #pieces: Pieces
  readonly #dice: Handful
  readonly #byValue: Map<number, Part[]>
  readonly #factors: Part[]
  /** Seeded, so that a grid always gets the same answers. */
  #seed = 1

  constructor(digits: readonly number[], pieces: Pieces) {
    this.#pieces = pieces
    this.#dice = digits.toSorted().join('')
    const parts = new Map<string, Part>()
    for (let size = 1; size <= largestPart; size++) {
      for (const handful of handfulsOf(digits, size)) {
        for (const piece of pieces.of(handful).toSorted((a, b) => a.effort - b.effort)) {
          const value = wholeValue(piece)
          const key = `${handful}=${value}`
          if (value !== undefined && !parts.has(key)) parts.set(key, { handful, piece, value })
        }
      }
    }
    this.#byValue = Map.groupBy(parts.values(), ({ value }) => value)
    this.#factors = [...this.#byValue.values()]
      .flatMap((same) => same.slice(0, 3))
      .filter(({ value }) => value > 1 && pieces.rules.operators.includes('×'))
  }

  #pick<T>(items: ArrayLike<T>): T | undefined {
    this.#seed = (this.#seed * 48_271) % 2_147_483_647
    return items[this.#seed % items.length]
  }

  #partFor(value: number, dice: Handful): Part | undefined {
    return this.#byValue.get(value)?.find(({ handful }) => without(dice, handful) !== undefined)
  }

  #finish(start: ValuedFormula, endings: Ending[]): ValuedFormula | undefined {
    return endings.reduceRight<ValuedFormula | undefined>(
      (left, [operator, right]) => left && combine(left, operator, right, this.#pieces.rules),
      start,
    )
  }

  /** One attempt with every die, taken off one at a time. */
  withAllDice(target: number): ValuedFormula | undefined {
    const endings: Ending[] = []
    let [dice, needed] = [this.#dice, target]
    while (dice.length > largestPart) {
      const digit = this.#pick(dice)!
      const die = Number(digit)
      const undone: [Operator, number][] = [
        ['+', needed - die],
        ['-', needed + die],
        ['×', needed / die],
        ['÷', die === 0 ? NaN : needed * die],
      ]
      const whole = undone.filter(
        ([operator, value]) => Number.isInteger(value) && this.#pieces.rules.operators.includes(operator),
      )
      const small = whole.filter(([, value]) => value >= 0 && value <= 30)
      const [operator, value] = this.#pick(small.length > 0 ? small : whole)!
      endings.push([operator, pieceOf(digit)])
      dice = without(dice, digit)!
      needed = value
    }
    const start = this.#byValue.get(needed)?.find(({ handful }) => handful === dice)
    return start && this.#finish(start.piece, endings)
  }

  /** A factor and what makes up the remainder, with how far each of their dice shrinks the need. */
  #tryDivision(needed: number, dice: Handful): Division | undefined {
    const factor = this.#pick(this.#factors)
    const rest = factor && factor.value < needed ? without(dice, factor.handful) : undefined
    if (!factor || !rest) return undefined
    const quotient = Math.round(needed / factor.value)
    const remainder = needed - quotient * factor.value
    const makeUp = remainder === 0 ? undefined : this.#partFor(Math.abs(remainder), rest)
    if (remainder !== 0 && !makeUp) return undefined
    const gain = Math.log(factor.value) / (factor.handful.length + (makeUp?.handful.length ?? 0))
    return { factor, quotient, makeUp, gain }
  }

  /** One attempt with as many dice as it takes, dividing the target down and making up each remainder. */
  withAnyDice(target: number): ValuedFormula | undefined {
    const endings: Ending[] = []
    let [dice, needed] = [this.#dice, target]
    const use = (operator: Operator, { handful, piece }: Part) => {
      endings.push([operator, piece])
      dice = without(dice, handful)!
    }
    while (dice.length > 0) {
      const start = endings.length > 0 ? this.#partFor(needed, dice) : undefined
      if (start) return this.#finish(start.piece, endings)

      const divisions = Array.from({ length: divisionsTried }, () => this.#tryDivision(needed, dice) ?? [])
      const [best] = divisions.flat().sort((a, b) => b.gain - a.gain)
      if (best) {
        if (best.makeUp) use(needed > best.quotient * best.factor.value ? '+' : '-', best.makeUp)
        use('×', best.factor)
        needed = best.quotient
      } else {
        // Small needs, and grids of 0s and 1s, have nothing to divide by.
        const die = this.#partFor(Number(this.#pick(dice)), dice)!
        use(die.value > needed ? '-' : '+', die)
        needed += die.value > needed ? die.value : -die.value
      }
    }
    return undefined
  }
}
