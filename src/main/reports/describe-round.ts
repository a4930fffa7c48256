import { editions } from '../../shared/games/boggle/editions.ts'
import { variants } from '../../shared/games/foggle/variants/index.ts'
import { listOf } from '../../shared/games/foggle/phrases.ts'
import type { Rules } from '../../shared/rules.ts'
import type { ReportHand, ReportRound } from './data.ts'
import { bonusName, counted, showChange } from './wording.ts'

/** The game, and what everyone was to make: "Key number: make 24". */
export function describeGame({ setup, rules }: ReportRound): string {
  if (setup.game === 'boggle') return editions[setup.edition].label
  const game = variants[setup.game]
  const { label } = game.describe(rules)
  if (setup.game === 'own-key' || setup.game === 'zero') return label
  if (setup.game === 'longest-row') return `${label}: count ${rules.direction} from ${setup.start}`
  return `${label}: make ${listOf(game.targets({ setup, rules, seats: [] }, {}))}`
}

/** What set this player apart, if anything. */
export function describeSeat({ setup }: ReportRound, { seat }: ReportHand): string[] {
  const { minLength, key, side, rows = [] } = seat
  if (setup.game === 'boggle') return minLength ? [`words of ${minLength} letters or more`] : []
  if (setup.game === 'own-key') return [`key ${key}`]
  return setup.game === 'lure' ? [`${side} side`, ...rows.map((row) => `then ${row.join(' ')}`)] : []
}

export function describeDictionary({ dictionary }: ReportRound): string[] {
  if (!dictionary) return []
  const { label, count, hash } = dictionary
  return [`Dictionary: ${label}, ${counted(count, 'word')}, SHA-256 ${hash.slice(0, 12)}…`]
}

const orders: Record<Rules['order'], string> = {
  either: 'A sum may be worked with × and ÷ first, or from left to right.',
  precedence: '× and ÷ are worked first.',
  'left-to-right': 'Sums are worked from left to right.',
}

const boggleRules = (rules: Rules): string[] => [
  `Words need ${rules.minLength} letters or more.`,
  rules.sharedCancel ? 'Shared words are struck out.' : 'Shared words score for everyone.',
  rules.invalidPoints === 0
    ? 'An invalid word costs nothing.'
    : `An invalid word scores ${showChange(rules.invalidPoints)}.`,
]

function foggleRules(round: ReportRound): (string | false)[] {
  const { rules, setup } = round
  const usesLines = rules.from === 'line' && setup.game !== 'lure' && setup.game !== 'snail'
  return [
    `Correct ${showChange(rules.correctPoints)}, wrong ${showChange(rules.wrongPoints)},`,
    `${bonusName(round).toLowerCase()} ${showChange(rules.mostPoints)}.`,
    !rules.mostWhenTied && 'A tie for most earns no bonus.',
    orders[rules.order],
    `A new solution needs ${rules.countBy === 'formula' ? 'a new approach' : 'other digits'}.`,
    rules.sharedCancel && 'Shared sums are struck out.',
    !rules.zeroFactor && 'Multiplying by 0 does not count.',
    usesLines && !rules.skip && 'Three dice may not skip one.',
    usesLines && !rules.shortDiagonals && 'Three-die diagonals do not count.',
    usesLines && !rules.reuseLines && 'A line serves once.',
  ]
}

/** The rules that judged the round, a paragraph each. */
export function describeRules(round: ReportRound): string[] {
  const { setup, rules } = round
  const time =
    rules.seconds % 60 === 0 ? counted(rules.seconds / 60, 'minute') : counted(rules.seconds, 'second')
  const join = (sentences: (string | false)[]): string =>
    [...sentences, `Time: ${time}.`].filter(Boolean).join(' ')
  if (setup.game === 'boggle') return [join(boggleRules(rules))]
  return [variants[setup.game].describe(rules).rule.join(' '), join(foggleRules(round))]
}
