import type { Game } from '../../shared/games/names.ts'
import type { Rules } from '../../shared/rules.ts'

export interface RuleField {
  key: keyof Rules
  label: string
  /** Without these, the rule's own type picks a tick box or a number. */
  choices?: Record<string, string>
  min?: number
}

const seconds: RuleField = { key: 'seconds', label: 'Seconds a round', min: 1 }

const boggle: RuleField[] = [
  seconds,
  { key: 'minLength', label: 'Letters in the shortest word', min: 2 },
  { key: 'invalidPoints', label: 'Points for an invalid word' },
  { key: 'sharedCancel', label: 'Shared words are struck out' },
]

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

const foggle: RuleField[] = [
  seconds,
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

export const houseRuleFields = (game: Game): RuleField[] => (game === 'boggle' ? boggle : foggle)

/** What the rulebook offers as each game's variations. */
export const variationFields: Record<Game, RuleField[]> = {
  boggle: [],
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
