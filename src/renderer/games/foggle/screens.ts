import { t } from '../../common/words.ts'
import type { GameScreens } from '../game-screens.ts'
import FoggleBoard from './FoggleBoard.vue'
import FoggleFields from './FoggleFields.vue'
import FoggleGame from './FoggleGame.vue'
import FoggleTray from './FoggleTray.vue'
import MissedSolutions from './MissedSolutions.vue'
import { houseRules } from './rule-fields.ts'
import { sideLabels } from './sides.ts'
import TallyBox from './TallyBox.vue'

export const foggleScreens: GameScreens = {
  TournamentFields: FoggleFields,
  houseRules,
  Board: FoggleBoard,
  BoardPanel: FoggleGame,
  Tray: FoggleTray,
  framesDice: true,
  hasOwnKeys: (game) => game === 'own-key',
  sideLabels,
  sample: '1+2',
  separators: [],
  longEntries: true,
  startsEdit: /^[([]$/,
  Tally: TallyBox,
  sortsLists: false,
  Missed: MissedSolutions,
  faultHeading: t('foggleScreens.faultHeading'),
  bestHeading: t('foggleScreens.bestHeading'),
  answerSheet: t('foggleScreens.answerSheet'),
  entryClass: 'sum',
}
