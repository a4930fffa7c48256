import type { Grid } from '../../../round.ts'
import { digitsAt, spiralCells } from '../dice/grid.ts'
import { supplyOf } from '../dice/supply.ts'
import { showSigns } from '../signs.ts'
import { exampleOf, withJoining, type Variant } from './variant.ts'
import { message } from '../../../messages/message.ts'

export const snailCell = spiralCells[15]
export const snailTarget = (grid: Grid): number => grid[snailCell]!

export const snail: Variant = {
  describe: (rules) => ({
    label: message('foggle.snail'),
    rule: [
      message('foggle.snailRule'),
      withJoining(message('foggle.useAllOfSpiral', { signs: showSigns(rules) }), rules),
    ],
    example: exampleOf(
      rules,
      message('foggle.snailExample'),
      rules.order === 'precedence'
        ? '((8-5)÷3×4+5-8+7+0-6)÷2+6+3+1+2-9=4'
        : '8-5÷3×4+5-8+7+0-6÷2+6+3+1+2-9=4',
    ),
  }),
  targets: ({ setup }) => [snailTarget(setup.grid)],
  supply({ setup, rules }) {
    const cells = spiralCells.slice(0, -1)
    const source = { place: { kind: 'spiral' } as const, cells, digits: digitsAt(setup.grid, cells) }
    return { ...supplyOf('heap', [source], rules), fewest: cells.length, most: cells.length }
  },
}
