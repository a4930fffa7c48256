import type { Rules } from '../../shared/rules.ts'
import { t } from '../common/words.ts'

export interface RuleField {
  key: keyof Rules
  label: string
  /** Without these, the rule's own type picks a tick box or a number. */
  choices?: Record<string, string>
  min?: number
}

export const secondsField: RuleField = { key: 'seconds', label: t('setup.seconds'), min: 1 }
