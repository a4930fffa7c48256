import { t } from '../../common/words.ts'
import { targetFields, timeFields } from '../../setup/rule-fields.ts'
import type { GameScreens } from '../game-screens.ts'
import BoggleBoard from './BoggleBoard.vue'
import BoggleFields from './BoggleFields.vue'
import BoggleTray from './BoggleTray.vue'
import DoubtfulDice from './DoubtfulDice.vue'
import MissedWords from './MissedWords.vue'
import { takeDiceFrom } from './photograph.ts'
import SuspectDie from './SuspectDie.vue'
import TrayPhoto from './TrayPhoto.vue'
import WordCounts from './WordCounts.vue'

export const boggleScreens: GameScreens = {
  TournamentFields: BoggleFields,
  houseRules: [
    ...timeFields,
    { key: 'minLength', label: t('boggleScreens.minLength'), min: 2 },
    { key: 'invalidPoints', label: t('boggleScreens.invalidPoints') },
    { key: 'sharedCancel', label: t('boggleScreens.sharedCancel') },
    { key: 'uniqueBonus', label: t('boggleScreens.uniqueBonus'), min: 0 },
    ...targetFields,
  ],
  Board: BoggleBoard,
  BoardPanel: TrayPhoto,
  Tray: BoggleTray,
  framesDice: false,
  hasOwnKeys: () => false,
  DiceQuestion: SuspectDie,
  DiceDoubts: DoubtfulDice,
  takeDiceFrom,
  sample: 'abc',
  separators: [' ', ',', ';'],
  longEntries: false,
  startsEdit: /^\p{L}$/u,
  Tally: WordCounts,
  sortsLists: true,
  Missed: MissedWords,
  faultHeading: t('boggleScreens.faultHeading'),
  bestHeading: t('boggleScreens.bestHeading'),
  answerSheet: t('boggleScreens.answerSheet'),
  entryClass: 'word',
}
