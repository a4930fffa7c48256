import type { FoggleGame } from '../../../shared/games/names.ts'
import type { RuleOptions } from '../../../shared/rules.ts'
import { secondsField, type RuleField } from '../../setup/rule-fields.ts'

const dice: RuleField = {
  key: 'dice',
  label: 'Dice in a sum',
  choices: { '3-4': '3 or 4', 3: 'Exactly 3', 4: 'Exactly 4' },
}
const from: RuleField = {
  key: 'from',
  label: 'Dice come from',
  choices: { line: 'One straight line', anywhere: 'Anywhere' },
}

export const houseRules: RuleField[] = [
  secondsField,
  { key: 'correctPoints', label: 'Points for a correct sum' },
  { key: 'wrongPoints', label: 'Points for a wrong sum' },
  { key: 'mostPoints', label: 'Bonus for most' },
  dice,
  from,
  {
    key: 'order',
    label: 'Order of working',
    choices: { either: 'Either way', precedence: '× and ÷ first', 'left-to-right': 'Left to right' },
  },
  {
    key: 'countBy',
    label: 'A new solution needs',
    choices: { formula: 'A new approach', digits: 'Other digits' },
  },
  { key: 'mostWhenTied', label: 'A tie for most shares the bonus' },
  { key: 'skip', label: 'Three dice may skip one' },
  { key: 'shortDiagonals', label: 'Three-die diagonals count' },
  { key: 'reuseLines', label: 'A line can be used again' },
  { key: 'joinDigits', label: '3 and 1 may be 31' },
  { key: 'zeroFactor', label: 'Multiplying by 0 counts' },
  { key: 'sharedCancel', label: 'Shared sums are struck out' },
]

/** What the rulebook offers as each game's variations. */
const variationFields: Record<FoggleGame, RuleField[]> = {
  'key-number': [dice, from],
  'own-key': [dice, from, { key: 'allKeys', label: 'Everyone solves every key' }],
  zero: [dice],
  'longest-row': [
    dice,
    { key: 'direction', label: 'The row goes', choices: { up: 'Up', down: 'Down to 0' } },
  ],
  lure: [
    {
      key: 'bait',
      label: 'The lure is',
      choices: { each: 'Each middle die', sum: 'Their sum', product: 'Their product' },
    },
  ],
  snail: [],
}

/** A variation that was chosen for another game stays with the round, so it is shown wherever it still holds. */
export function variationsOf(game: FoggleGame, options: RuleOptions): RuleField[] {
  const holding = game === 'snail' ? [] : game === 'lure' ? [dice] : [dice, from]
  return [...new Set([...variationFields[game], ...holding.filter(({ key }) => key in options)])]
}
