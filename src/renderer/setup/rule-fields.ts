import { showSigns } from '../../shared/games/foggle/signs.ts'
import { signChoices, type Rules } from '../../shared/rules.ts'
import { t } from '../common/words.ts'

export interface RuleField {
  key: keyof Rules
  label: string
  /** Without these, the rule's own type picks a tick box, a number or a list of words. */
  choices?: Record<string, string>
  min?: number
  /** For a rule that has a bearing only beside another. */
  isShown?: (rules: Rules) => boolean
}

export const timeFields: RuleField[] = [
  { key: 'seconds', label: t('setup.seconds'), min: 1, isShown: ({ timed }) => timed },
  { key: 'timed', label: t('setup.timed') },
]

export const signsField: RuleField = {
  key: 'signs',
  label: t('setup.signs'),
  choices: Object.fromEntries(
    signChoices.map((signs) => [signs, t('prepare.withOwnSigns', { text: showSigns({ signs }) })]),
  ),
}

export const targetFields: RuleField[] = [
  { key: 'targetWords', label: t('setup.targetWords') },
  {
    key: 'targetBonus',
    label: t('setup.targetBonus'),
    min: 0,
    isShown: ({ targetWords }) => targetWords.length > 0,
  },
]
