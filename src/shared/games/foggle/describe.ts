import type { FoggleSetup } from '../../round.ts'
import type { Rules } from '../../rules.ts'
import type { JudgedPlayer } from '../../verdicts/verdict.ts'
import { listOf, showChange } from '../../wording.ts'
import type { Deal, Game } from '../game.ts'
import { variants } from './variants/index.ts'

const orders: Record<Rules['order'], string> = {
  either: 'A sum may be worked with × and ÷ first, or from left to right.',
  precedence: '× and ÷ are worked first.',
  'left-to-right': 'Sums are worked from left to right.',
}

/** A first finisher who caught nothing leaves the bonus to the player with most. */
export function bonusName(setup: FoggleSetup, player?: Pick<JudgedPlayer, 'id' | 'bonus'>): string {
  const finisher = variants[setup.game].bonusWinner?.(setup)
  const passedOn = player !== undefined && player.bonus !== 0 && player.id !== finisher
  return finisher === undefined || passedOn ? 'Most correct' : 'First to finish'
}

function describeScoring({ setup, rules }: Deal<FoggleSetup>): string {
  const usesLines = rules.from === 'line' && !variants[setup.game].supply
  return [
    `Correct ${showChange(rules.correctPoints)}, wrong ${showChange(rules.wrongPoints)},`,
    `${bonusName(setup).toLowerCase()} ${showChange(rules.mostPoints)}.`,
    !rules.mostWhenTied && 'A tie for most earns no bonus.',
    orders[rules.order],
    `A new solution needs ${rules.countBy === 'formula' ? 'a new approach' : 'other digits'}.`,
    rules.sharedCancel && 'Shared sums are struck out.',
    !rules.zeroFactor && 'Multiplying by 0 does not count.',
    usesLines && !rules.skip && 'Three dice may not skip one.',
    usesLines && !rules.shortDiagonals && 'Three-die diagonals do not count.',
    usesLines && !rules.reuseLines && 'A line serves once.',
  ]
    .filter(Boolean)
    .join(' ')
}

export const descriptions = {
  bonusName,

  introduce({ game, rules }) {
    const { label, rule } = variants[game].describe(rules)
    // The signs stay on one line.
    return { label, rule: rule.join(' ').replace(/ (?=[−×÷])/g, '\u00a0') }
  },

  describe({ setup, rules }) {
    const variant = variants[setup.game]
    const { label } = variant.describe(rules)
    if (setup.game === 'own-key' || setup.game === 'zero') return label
    if (setup.game === 'longest-row') return `${label}: count ${rules.direction} from ${setup.start}`
    return `${label}: make ${listOf(variant.targets({ setup, rules, seats: [] }, {}))}`
  },

  describeRules: (deal) => [
    variants[deal.setup.game].describe(deal.rules).rule.join(' '),
    describeScoring(deal),
  ],

  describeSeat({ game }, { key, side, rows = [] }) {
    if (game === 'own-key') return [`key ${key}`]
    return game === 'lure' ? [`${side} side`, ...rows.map((row) => `then ${row.join(' ')}`)] : []
  },
} satisfies Partial<Game<FoggleSetup>>
