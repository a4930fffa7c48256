import { digitsOf, numbersOf, type Formula } from '../syntax/formula.ts'
import { inWords, listOf } from '../phrases.ts'
import { placementsOf, type DicePlacement, type DiceGroup, type Supply } from './supply.ts'

export interface DiceCheck {
  placements: DicePlacement[]
  /** Why these dice may not be used. */
  fault?: string
}

const countOf = (digit: number, digits: readonly number[]) => digits.filter((each) => each === digit).length

export function diceNeeded({ fewest, most }: Pick<Supply, 'fewest' | 'most'>): string {
  if (fewest === most) return `exactly ${fewest}`
  return most === fewest + 1 ? `${fewest} or ${most}` : `${fewest} or more`
}

function numberFault(number: string, join: boolean): string | undefined {
  if (number.length === 1) return undefined
  if (number.includes('.')) return `${number} is not on any die`
  if (!join) return `${number} is not on any die, and dice cannot be joined into longer numbers`
  return number.startsWith('0') ? `${number} is not allowed: a joined number cannot start with 0` : undefined
}

function shortageIn({ digits, where }: DiceGroup, wanted: readonly number[]): string {
  const digit = wanted.find((each) => countOf(each, wanted) > countOf(each, digits))!
  const count = countOf(digit, digits)
  if (count > 1) return `there are only ${inWords(count)} ${digit}s ${where}`
  return `there is ${count === 1 ? 'only one' : 'no'} ${digit} ${where}`
}

function placeFault(digits: readonly number[], supply: Supply): string {
  const { kind, sources } = supply
  if (placementsOf(digits, { ...supply, skip: true }).length > 0) {
    return `${listOf(digits)} are not next to each other, and no die may be skipped`
  }
  if (sources.length === 1) return shortageIn(sources[0]!, digits)
  const absent = digits.find((digit) => !sources.some((source) => source.digits.includes(digit)))
  if (absent !== undefined) return `there is no ${absent} ${kind === 'rows' ? 'in your rows' : 'on the grid'}`
  const near = sources.filter((source) => digits.every((digit) => source.digits.includes(digit)))
  // Two different digits share some line too often for that line to be the one that was meant.
  if (near[0] && (near.length === 1 || new Set(digits).size > 2)) return shortageIn(near[0], digits)
  return `${listOf(digits)} are not in one ${kind === 'rows' ? 'of your rows' : 'line'}`
}

function countFault(digits: readonly number[], supply: Supply): string | undefined {
  if (digits.length >= supply.fewest && digits.length <= supply.most) return undefined
  const fault = `it uses ${digits.length} dice, but a solution needs ${diceNeeded(supply)}`
  const all = supply.sources[0]!.digits
  if (supply.sources.length > 1 || all.length !== supply.fewest || digits.length > all.length) return fault
  const spare = all.filter((digit, index) => countOf(digit, all.slice(0, index + 1)) > countOf(digit, digits))
  return `${fault}: ${listOf(spare)} ${spare.length > 1 ? 'are' : 'is'} left out`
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
