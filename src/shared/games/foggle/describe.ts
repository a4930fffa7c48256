import type { FoggleSetup } from '../../round.ts'
import type { Rules } from '../../rules.ts'
import type { JudgedPlayer } from '../../verdicts/verdict.ts'
import type { Deal, Game } from '../game.ts'
import type { Side } from '../names.ts'
import { variants } from './variants/index.ts'
import { message, sentences, type Message, type PlainCode } from '../../messages/message.ts'

export const orders: Record<Rules['order'], PlainCode> = {
  either: 'foggle.eitherOrder',
  precedence: 'foggle.byPrecedence',
  'left-to-right': 'foggle.fromLeftToRight',
}
const sideNames: Record<Side, PlainCode> = {
  top: 'foggle.topSide',
  right: 'foggle.rightSide',
  bottom: 'foggle.bottomSide',
  left: 'foggle.leftSide',
}

/** A first finisher who caught nothing leaves the bonus to the player with most. */
export function bonusName(setup: FoggleSetup, player?: Pick<JudgedPlayer, 'id' | 'bonus'>): Message {
  const finisher = variants[setup.game].bonusWinner?.(setup)
  const passedOn = player !== undefined && player.bonus !== 0 && player.id !== finisher
  return message(finisher === undefined || passedOn ? 'foggle.mostCorrect' : 'foggle.firstToFinish')
}

function describeScoring({ setup, rules }: Deal<FoggleSetup>): Message {
  const variant = variants[setup.game]
  const usesLines = rules.from === 'line' && !variant.supply
  const hasFinisher = variant.bonusWinner?.(setup) !== undefined
  const points = { correct: rules.correctPoints, wrong: rules.wrongPoints, bonus: rules.mostPoints }
  return sentences(
    message(hasFinisher ? 'foggle.pointsWithFirstToFinish' : 'foggle.pointsWithMostCorrect', points),
    !rules.mostWhenTied && message('foggle.noBonusWhenTied'),
    message(orders[rules.order]),
    message(rules.countBy === 'formula' ? 'foggle.countedByFormula' : 'foggle.countedByDigits'),
    rules.sharedCancel && message('foggle.sharedStruckOut'),
    !rules.zeroFactor && message('foggle.noZeroFactor'),
    usesLines && !rules.skip && message('foggle.noSkipping'),
    usesLines && !rules.shortDiagonals && message('foggle.noShortDiagonals'),
    usesLines && !rules.reuseLines && message('foggle.lineServesOnce'),
  )
}

export const descriptions = {
  bonusName,

  introduce({ game, rules }) {
    const { label, rule } = variants[game].describe(rules)
    return { label, rule: sentences(...rule) }
  },

  describe({ setup, rules }) {
    const variant = variants[setup.game]
    const { label: game } = variant.describe(rules)
    if (setup.game === 'own-key' || setup.game === 'zero') return game
    if (setup.game === 'longest-row')
      return message(rules.direction === 'up' ? 'foggle.gameCountingUp' : 'foggle.gameCountingDown', {
        game,
        start: setup.start ?? 0,
      })
    return message('foggle.gameWithTargets', {
      game,
      targets: variant.targets({ setup, rules, seats: [] }, {}),
    })
  },

  describeRules: (deal) => [
    sentences(...variants[deal.setup.game].describe(deal.rules).rule),
    describeScoring(deal),
  ],

  describeSeat({ game }, { key, side, rows = [] }) {
    if (game === 'own-key' && key !== undefined) return [message('foggle.seatKey', { key })]
    if (game !== 'lure' || !side) return []
    return [
      message(sideNames[side]),
      ...rows.map((row) => message('foggle.laterRow', { faces: row.join(' ') })),
    ]
  },
} satisfies Partial<Game<FoggleSetup>>
