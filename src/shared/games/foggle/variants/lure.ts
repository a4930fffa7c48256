import { sides } from '../../names.ts'
import { InputError } from '../../../input-error.ts'
import type { Grid } from '../../../round.ts'
import type { Rules } from '../../../rules.ts'
import { digitsAt, isDigits, middleCells, sideCells } from '../dice/grid.ts'
import { supplyOf } from '../dice/supply.ts'
import { showSigns } from '../signs.ts'
import { exampleOf, nameOf, withJoining, type Variant, type FoggleSeat } from './variant.ts'
import { message } from '../../../messages/message.ts'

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
    rule: message('foggle.catchEachRule'),
    given: message('foggle.catchEachExample'),
    three: '4+5-8=1',
    four: ['(5+7)÷(4+8)=1', '(5-4)×(8-7)=1'],
  },
  sum: {
    rule: message('foggle.catchSumRule'),
    given: message('foggle.catchSumExample'),
    three: '4+5+7=16',
    four: ['4×(5+7-8)=16', '8+7+5-4=16'],
  },
  product: {
    rule: message('foggle.catchProductRule'),
    given: message('foggle.catchProductExample'),
    three: '(6+3)×8=72',
    four: ['8×6×3÷2=72'],
  },
}

const diceRules = {
  '3-4': 'foggle.useSomeOfSide',
  '3': 'foggle.useThreeOfSide',
  '4': 'foggle.useAllOfSide',
} as const
const sideTaken = {
  top: 'foggle.topSideTaken',
  right: 'foggle.rightSideTaken',
  bottom: 'foggle.bottomSideTaken',
  left: 'foggle.leftSideTaken',
} as const

function checkSeat(seat: FoggleSeat, index: number, seats: readonly FoggleSeat[]): void {
  const { side, rows = [] } = seat
  const name = nameOf(seat, index)
  if (!side || !sides.includes(side)) {
    throw new InputError(message('foggle.needsSide', { name }))
  }
  const first = seats.findIndex((other) => other.side === side)
  if (first < index)
    throw new InputError(message(sideTaken[side], { first: nameOf(seats[first]!, first), second: name }))
  if (rows.length > mostLaterRows) {
    throw new InputError(message('foggle.tooManyRows', { name, rows: rows.length, most: mostLaterRows }))
  }
  if (!rows.every((row) => isDigits(row, 4))) {
    throw new InputError(message('foggle.badRows', { name }))
  }
}

export const lure: Variant = {
  describe(rules) {
    const bait = baits[rules.bait]
    return {
      label: message('foggle.lure'),
      rule: [bait.rule, withJoining(message(diceRules[rules.dice], { signs: showSigns(rules) }), rules)],
      example: exampleOf(rules, bait.given, ...(rules.dice === '3' ? [bait.three] : bait.four)),
    }
  },
  check({ setup: { firstToFinish }, seats }) {
    if (seats.length > sides.length) {
      throw new InputError(message('foggle.tooManyForLure', { most: sides.length, players: seats.length }))
    }
    seats.forEach(checkSeat)
    if (firstToFinish !== undefined && seats.every(({ id }) => id !== undefined && id !== firstToFinish)) {
      throw new InputError(message('foggle.unknownFinisher'))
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
