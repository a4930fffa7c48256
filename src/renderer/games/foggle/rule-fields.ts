import type { FoggleGame } from '../../../shared/games/names.ts'
import type { RuleOptions } from '../../../shared/rules.ts'
import { t } from '../../common/words.ts'
import { signsField, timeFields, type RuleField } from '../../setup/rule-fields.ts'

const dice: RuleField = {
  key: 'dice',
  label: t('foggleScreens.dice'),
  choices: {
    '3-4': t('foggleScreens.threeOrFour'),
    3: t('foggleScreens.exactlyThree'),
    4: t('foggleScreens.exactlyFour'),
  },
}
const from: RuleField = {
  key: 'from',
  label: t('foggleScreens.diceFrom'),
  choices: { line: t('foggleScreens.oneLine'), anywhere: t('foggleScreens.anywhere') },
}

export const houseRules: RuleField[] = [
  ...timeFields,
  { key: 'correctPoints', label: t('foggleScreens.correctPoints') },
  { key: 'wrongPoints', label: t('foggleScreens.wrongPoints') },
  { key: 'mostPoints', label: t('foggleScreens.mostPoints') },
  dice,
  from,
  signsField,
  {
    key: 'order',
    label: t('foggleScreens.order'),
    choices: {
      either: t('foggleScreens.eitherOrder'),
      precedence: t('foggleScreens.precedence'),
      'left-to-right': t('foggleScreens.leftToRight'),
    },
  },
  {
    key: 'countBy',
    label: t('foggleScreens.countBy'),
    choices: { formula: t('foggleScreens.newApproach'), digits: t('foggleScreens.otherDigits') },
  },
  { key: 'mostWhenTied', label: t('foggleScreens.mostWhenTied') },
  { key: 'skip', label: t('foggleScreens.skip') },
  { key: 'shortDiagonals', label: t('foggleScreens.shortDiagonals') },
  { key: 'reuseLines', label: t('foggleScreens.reuseLines') },
  { key: 'joinDigits', label: t('foggleScreens.joinDigits') },
  { key: 'zeroFactor', label: t('foggleScreens.zeroFactor') },
  { key: 'sharedCancel', label: t('foggleScreens.sharedCancel') },
]

/** What the rulebook offers as each game's variations. */
const variationFields: Record<FoggleGame, RuleField[]> = {
  'key-number': [dice, from],
  'own-key': [dice, from, { key: 'allKeys', label: t('foggleScreens.allKeys') }],
  zero: [dice],
  'longest-row': [
    dice,
    {
      key: 'direction',
      label: t('foggleScreens.direction'),
      choices: { up: t('foggleScreens.up'), down: t('foggleScreens.down') },
    },
  ],
  lure: [
    {
      key: 'bait',
      label: t('foggleScreens.bait'),
      choices: {
        each: t('foggleScreens.baitEach'),
        sum: t('foggleScreens.baitSum'),
        product: t('foggleScreens.baitProduct'),
      },
    },
  ],
  snail: [],
}

/** A variation that was chosen for another game stays with the round, so it is shown wherever it still holds. */
export function variationsOf(game: FoggleGame, options: RuleOptions): RuleField[] {
  const holding = game === 'snail' ? [] : game === 'lure' ? [dice] : [dice, from]
  return [...new Set([...variationFields[game], ...holding.filter(({ key }) => key in options)])]
}
