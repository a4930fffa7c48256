import type { Side } from '../../../shared/games/names.ts'
import { t } from '../../common/words.ts'

export const sideLabels: Record<Side, string> = {
  top: t('foggleScreens.top'),
  right: t('foggleScreens.right'),
  bottom: t('foggleScreens.bottom'),
  left: t('foggleScreens.left'),
}

export const seatedAt: Record<Side, string> = {
  top: t('foggleScreens.atTop'),
  right: t('foggleScreens.atRight'),
  bottom: t('foggleScreens.atBottom'),
  left: t('foggleScreens.atLeft'),
}
