import { secondsField } from '../../setup/rule-fields.ts'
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
    secondsField,
    { key: 'minLength', label: 'Letters in the shortest word', min: 2 },
    { key: 'invalidPoints', label: 'Points for an invalid word' },
    { key: 'sharedCancel', label: 'Shared words are struck out' },
    { key: 'uniqueBonus', label: 'Bonus for a unique word', min: 0 },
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
  faultHeading: 'Not allowed',
}
