import { digitsOf, numbersOf, type Formula } from '../syntax/formula.ts'
import type { CalculationFault } from '../faults.ts'
import { placementsOf, type DicePlacement, type DiceGroup, type Supply } from './supply.ts'

export interface DiceCheck {
  placements: DicePlacement[]
  /** Why these dice may not be used. */
  fault?: CalculationFault
}

const countOf = (digit: number, digits: readonly number[]) => digits.filter((each) => each === digit).length

function numberFault(number: string, join: boolean): CalculationFault | undefined {
  if (number.length === 1) return undefined
  if (/\D/.test(number)) return { code: 'not-a-die', number }
  if (!join) return { code: 'joined-dice', number }
  return number.startsWith('0') ? { code: 'leading-zero', number } : undefined
}

function shortageIn({ digits, place }: DiceGroup, wanted: readonly number[]): CalculationFault {
  const digit = wanted.find((each) => countOf(each, wanted) > countOf(each, digits))!
  return { code: 'too-few-of-digit', digit, count: countOf(digit, digits), place }
}

function placeFault(digits: number[], supply: Supply): CalculationFault {
  const { kind, sources } = supply
  if (!supply.skip && placementsOf(digits, { ...supply, skip: true }).length > 0) {
    return { code: 'skips-a-die', digits }
  }
  if (sources.length === 1) return shortageIn(sources[0]!, digits)
  const digit = digits.find((each) => !sources.some((source) => source.digits.includes(each)))
  if (digit !== undefined) {
    return {
      code: 'too-few-of-digit',
      digit,
      count: 0,
      place: { kind: kind === 'rows' ? 'own-rows' : 'grid' },
    }
  }
  const near = sources.filter((source) => digits.every((each) => source.digits.includes(each)))
  // Two different digits share some line too often for that line to be the one that was meant.
  if (near[0] && (near.length === 1 || new Set(digits).size > 2)) return shortageIn(near[0], digits)
  return { code: kind === 'rows' ? 'not-in-one-row' : 'not-in-one-line', digits }
}

function countFault(digits: number[], { fewest, most, sources }: Supply): CalculationFault | undefined {
  const used = digits.length
  if (used >= fewest && used <= most) return undefined
  const all = sources[0]!.digits
  const needsAll = sources.length === 1 && all.length === fewest && used < fewest
  const isSpare = (digit: number, index: number) =>
    countOf(digit, all.slice(0, index + 1)) > countOf(digit, digits)
  return { code: 'dice-count', used, fewest, most, leftOut: needsAll ? all.filter(isSpare) : [] }
}

export function checkDice(formula: Formula, supply: Supply): DiceCheck {
  for (const number of numbersOf(formula)) {
    const fault = numberFault(number, supply.join)
    if (fault) return { placements: [], fault }
  }
  const digits = digitsOf(formula)
  const placements = placementsOf(digits, supply)
  const fault = countFault(digits, supply) ?? (placements.length ? undefined : placeFault(digits, supply))
  return { placements, fault }
}
