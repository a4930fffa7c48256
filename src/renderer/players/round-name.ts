import type { RoundName } from '../../shared/progress/progress.ts'
import { showDay } from '../common/format.ts'
import { t } from '../common/words.ts'

export const showRound = ({ at, tournament: name, number }: RoundName): string =>
  t('progress.roundOn', { day: showDay(at), name, number })
