import type { LanguageName } from '../../languages/names.ts'
import { languages } from '../../languages/registry.ts'
import { checkEntryLength } from '../../limits.ts'
import { shedLineMarker, shedWordMarks } from '../../list-marks.ts'
import type { BoggleSetup } from '../../round.ts'
import type { Game } from '../game.ts'
import { missedWords } from './board-words.ts'
import { makeBoardText, parseBoard } from './board.ts'
import { showFace } from './dice.ts'
import { boardWarning, editions } from './editions.ts'
import { exploreWords } from './explore.ts'
import { judgeBoggle } from './judge.ts'
import { mistypedWarning } from './mistyped.ts'
import { targetsOnBoard } from './targets-on-board.ts'
import { message, sentences, verbatim, type Message } from '../../messages/message.ts'

function needed<Words>(dictionary: Words | undefined): Words {
  if (!dictionary) throw new TypeError('A Boggle round needs a dictionary')
  return dictionary
}

/** English has no letters that players would wonder about. */
const spellingRule = (language: LanguageName = 'en'): Message | false =>
  language !== 'en' && message(languages[language].spellingRule)

export const boggle: Game<BoggleSetup> = {
  family: 'boggle',
  label: 'Boggle',
  firstGame: 'boggle',
  raceTarget: 50,
  usesDictionary: true,
  readsDice: true,
  pointsDiffer: true,
  entriesStandAlone: true,
  terms: {
    entry: 'word',
    reckoning: message('boggle.reckoning'),
    reckon: message('boggle.reckon'),
  },
  practice: { count: 6, prompt: message('boggle.practice') },

  presets: { rulebook: {}, classroom: { sharedCancel: false, uniqueBonus: 1 }, club: {} },

  parseSetup: ({ board, edition, language }) => parseBoard(board, edition, language),
  fieldsOf: ({ board, ...rest }) => ({ ...rest, board: makeBoardText(board) }),
  setupWarning: boardWarning,
  listsWarning: mistypedWarning,
  sizeOf: (edition) => editions[edition].size,
  facesOf: ({ board }) => board.map(showFace),

  *entriesOnLine(line) {
    for (const [token] of shedLineMarker(line).matchAll(/[^\s,;]+/g)) {
      const word = shedWordMarks(checkEntryLength(token))
      if (word) yield word
    }
  },
  tidyEntry: (entry) => shedWordMarks(entry.trim()) || entry,
  showEntry: (text) => text.toUpperCase(),

  judge: (round, lexicon) => judgeBoggle(round, needed(lexicon)),
  meritOf: ({ points, subject }) => points * 100 + subject.length,
  missed: (round, result, vocabulary) => missedWords(round, result, needed(vocabulary)),
  explore: (round, result, vocabulary) => exploreWords(round, result, needed(vocabulary)),
  targetsOn: targetsOnBoard,

  introduce: ({
    rules: { minLength, sharedCancel, uniqueBonus, targetWords, targetBonus },
    edition,
    language,
  }) => ({
    label: verbatim(editions[edition].label),
    rule: sentences(
      message('boggle.minLengthBrief', { minLength }),
      spellingRule(language),
      sharedCancel && message('boggle.sharedStruckOut'),
      uniqueBonus !== 0 && message('boggle.uniqueBonusBrief', { points: uniqueBonus }),
      targetWords.length > 0 &&
        targetBonus !== 0 &&
        message('boggle.targetBonusBrief', { points: targetBonus }),
    ),
  }),
  describe: ({ setup }) => verbatim(editions[setup.edition].label),
  describeRules: ({
    setup,
    rules: { minLength, sharedCancel, invalidPoints, uniqueBonus, targetWords, targetBonus },
  }) => [
    sentences(
      message('boggle.minLength', { minLength }),
      spellingRule(setup.language),
      message(sharedCancel ? 'boggle.sharedStruckOut' : 'boggle.sharedScore'),
      uniqueBonus !== 0 && message('boggle.uniqueBonus', { points: uniqueBonus }),
      targetWords.length > 0 && message('boggle.targetWords', { words: targetWords, points: targetBonus }),
      invalidPoints === 0
        ? message('boggle.invalidIsFree')
        : message('boggle.invalidScores', { points: invalidPoints }),
    ),
  ],
  describeSeat: (_, { minLength, keepsShared }) => [
    ...(minLength ? [message('boggle.handicap', { minLength })] : []),
    ...(keepsShared ? [message('boggle.keepsShared')] : []),
  ],
}
