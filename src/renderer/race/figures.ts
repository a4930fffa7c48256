import { t } from '../common/words.ts'

/** With a true minus sign, which reads from across a room. */
export const showNumber = (n: number): string => t('rules.number', { n })

export const showChange = (n: number): string => t('rules.change', { n })
