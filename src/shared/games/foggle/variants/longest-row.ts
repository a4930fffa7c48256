import type Fraction from 'fraction.js'
import { InputError } from '../../../input-error.ts'
import type { Rules } from '../../../rules.ts'
import { setAside } from '../judge/draft-verdict.ts'
import { checkNumber, diceRule, exampleOf, type Variant, type FoggleTable } from './variant.ts'
import { message } from '../../../messages/message.ts'

const strideOf = (rules: Rules) => (rules.direction === 'up' ? 1 : -1)

/** Up to `count` numbers of the row that follow `after`. Counting down, the last is 0. */
export function numbersAfter(after: number, rules: Rules, count: number): number[] {
  const numbers = Array.from({ length: count }, (_, index) => after + (index + 1) * strideOf(rules))
  return numbers.filter((number) => number >= 0)
}

function isTarget(value: Fraction, { setup: { start = 0 }, rules }: FoggleTable): boolean {
  return value.d === 1n && (rules.direction === 'up' ? value.gt(start) : value.lt(start) && value.gte(0))
}

const examples = {
  up: { three: ['5+2+1=8'], four: ['(2×5)-3+1=8', '4+5+7-8=8'] },
  down: { three: ['3+1+2=6'], four: ['(2×5)-3-1=6', '8+5-3-4=6'] },
}

export const longestRow: Variant = {
  describe: (rules) => ({
    label: message('foggle.longestRow'),
    rule: [
      message(rules.direction === 'up' ? 'foggle.countUpRule' : 'foggle.countDownRule'),
      diceRule(rules),
    ],
    example: exampleOf(
      rules,
      message('foggle.longestRowExample'),
      ...examples[rules.direction][rules.dice === '3' ? 'three' : 'four'],
    ),
  }),
  check({ setup, rules }) {
    checkNumber(setup.start, message('foggle.needsStart'), (value) => message('foggle.badStart', { value }))
    if (rules.direction === 'down' && setup.start === 0) {
      throw new InputError(message('foggle.needsStartAboveZero'))
    }
  },
  targets: ({ setup, rules }) => numbersAfter(setup.start ?? 0, rules, 1),
  isTarget,
  forgivesMiss: () => true,
  catches: 'once',
  sift(sheets, table) {
    const { start = 0 } = table.setup
    const { direction } = table.rules
    const stride = strideOf(table.rules)
    for (const sheet of sheets) {
      const drafts = sheet.filter((draft) => draft.value)
      const inRow = new Set(drafts.filter((draft) => isTarget(draft.value!, table)))
      const made = new Set([...inRow].map((draft) => draft.value!.valueOf()))
      let gap = start + stride
      while (made.has(gap)) gap += stride
      for (const draft of drafts) {
        if (!inRow.has(draft)) {
          setAside(draft, (statement) => ({
            code: 'outside-row',
            statement,
            direction,
            first: start + stride,
          }))
        } else if ((draft.value!.valueOf() - gap) * stride > 0) {
          setAside(draft, (statement) => ({ code: 'row-broken', statement, gap }))
        }
      }
    }
  },
}
