import type { Rules } from '../../shared/rules.ts'

export interface RuleField {
  key: keyof Rules
  label: string
  /** Without these, the rule's own type picks a tick box or a number. */
  choices?: Record<string, string>
  min?: number
}

export const secondsField: RuleField = { key: 'seconds', label: 'Seconds a round', min: 1 }
