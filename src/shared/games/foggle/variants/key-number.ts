import type { Rules } from '../../../rules.ts'
import { checkNumber, diceRule, signsRule, type GameRules } from './game.ts'

export const makes28 = (rules: Rules): string => (rules.dice === '3' ? '(5×4)+8=28' : '(3+1)×(5+2)=28')

export const keyNumber: GameRules = {
  describe: (rules) => ({
    label: 'Key number',
    rule: ['Make the key number in as many ways as you can.', `Use ${diceRule(rules)}, ${signsRule(rules)}.`],
    example: { given: 'Key 28', calculation: makes28(rules) },
  }),
  check: ({ setup }) => checkNumber(setup.key, 'The key-number game needs a key', 'The key'),
  targets: ({ setup }) => (setup.key === undefined ? [] : [setup.key]),
}
