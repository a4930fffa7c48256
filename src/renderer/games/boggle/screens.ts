import { t } from '../../common/words.ts'
import { targetFields, timeFields } from '../../setup/rule-fields.ts'
import type { GameScreens } from '../game-screens.ts'
import BoggleBoard from './BoggleBoard.vue'
import BoggleFields from './BoggleFields.vue'
import BoggleTray from './BoggleTray.vue'
import DoubtfulDice from './DoubtfulDice.vue'
import FoundShare from './FoundShare.vue'
import MissedWords from './MissedWords.vue'
import OtherTray from './OtherTray.vue'
import SuspectDie from './SuspectDie.vue'
import TrayPhoto from './TrayPhoto.vue'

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
  OtherDice: OtherTray,
  sample: 'abc',
  separators: [' ', ',', ';'],
  longEntries: false,
  startsEdit: /^\p{L}$/u,
  PlayerFacts: FoundShare,
  sortsLists: true,
  Missed: MissedWords,
  faultHeading: t('boggleScreens.faultHeading'),
  bestHeading: t('boggleScreens.bestHeading'),
  answerSheet: t('boggleScreens.answerSheet'),
  entryClass: 'word',
}
