import { sides } from '../../names.ts'
import { InputError } from '../../../input-error.ts'
import type { Grid } from '../../../round.ts'
import type { Rules } from '../../../rules.ts'
import { diceNeeded } from '../faults.ts'
import { digitsAt, isDigits, middleCells, sideCells } from '../dice/grid.ts'
import { listOf } from '../../../wording.ts'
import { supplyOf } from '../dice/supply.ts'
import { nameOf, signsRule, type Variant, type FoggleSeat } from './variant.ts'

export const mostLaterRows = 3

/** The numbers to catch, smallest first. */
export function lureTargets(grid: Grid, bait: Rules['bait']): number[] {
  const digits = digitsAt(grid, middleCells)
  if (bait === 'sum') return [digits.reduce((a, b) => a + b)]
  if (bait === 'product') return [digits.reduce((a, b) => a * b)]
  return [...new Set(digits)].sort()
}

const baits = {
  each: {
    rule: 'each number on the four middle dice',
    given: 'Catching the 1 from the right side',
    three: '4+5-8=1',
    four: '(5+7)÷(4+8)=1',
  },
  sum: {
    rule: 'the sum of the four middle dice',
    given: 'Catching 1+2+4+9 from the right side',
    three: '4+5+7=16',
    four: '4×(5+7-8)=16',
  },
  product: {
    rule: 'the product of the four middle dice',
    given: 'Catching 1×2×4×9 from the left side',
    three: '(6+3)×8=72',
    four: '8×6×3÷2=72',
  },
}

function checkSeat(seat: FoggleSeat, index: number, seats: readonly FoggleSeat[]): void {
  const { side, rows = [] } = seat
  const name = nameOf(seat, index)
  if (!side || !sides.includes(side)) {
    throw new InputError(`${name} needs a side in the lure game: ${listOf(sides, 'or')}`)
  }
  const first = seats.findIndex((other) => other.side === side)
  if (first < index)
    throw new InputError(`${nameOf(seats[first]!, first)} and ${name} both have the ${side} side`)
  if (rows.length > mostLaterRows) {
    throw new InputError(
      `${name} has ${rows.length} later rows, but quarter turns give at most ${mostLaterRows}`,
    )
  }
  if (!rows.every((row) => isDigits(row, 4))) {
    throw new InputError(`Each of ${name}'s later rows needs four digits from 0 to 9`)
  }
}

export const lure: Variant = {
  describe(rules) {
    const bait = baits[rules.bait]
    const dice = rules.dice === '4' ? 'all four' : `${diceNeeded(supplyOf('rows', [], rules))} of the`
    return {
      label: 'The lure',
      rule: [`Catch ${bait.rule}, once.`, `Use ${dice} dice on your own side, ${signsRule(rules)}.`],
      example: { given: bait.given, calculation: rules.dice === '3' ? bait.three : bait.four },
    }
  },
  check({ setup: { firstToFinish }, seats }) {
    if (seats.length > sides.length) {
      throw new InputError(`The lure game seats at most ${sides.length} players, not ${seats.length}`)
    }
    seats.forEach(checkSeat)
    if (firstToFinish !== undefined && seats.every(({ id }) => id !== undefined && id !== firstToFinish)) {
      throw new InputError('The first to finish is not one of the players in this round')
    }
  },
  targets: ({ setup, rules }) => lureTargets(setup.grid, rules.bait),
  supply({ setup, rules }, { side, rows = [] }) {
    const cells = side ? sideCells[side] : []
    const sources = [digitsAt(setup.grid, cells), ...rows].map((digits, turns) => ({
      place: { kind: 'side', side, digits, ...(rows.length > 0 && { turns }) } as const,
      cells,
      digits,
    }))
    return supplyOf('rows', sources, rules)
  },
  catches: 'once-a-row',
  bonusWinner: (setup) => setup.firstToFinish,
}
