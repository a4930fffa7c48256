import { checkEntryLength } from '../../limits.ts'
import { shedLineMarker, shedWordMarks } from '../../list-marks.ts'
import type { BoggleSetup } from '../../round.ts'
import type { RuleOptions } from '../../rules.ts'
import { showChange } from '../../wording.ts'
import type { Game } from '../game.ts'
import type { EditionName } from '../names.ts'
import { missedWords } from './board-words.ts'
import { makeBoardText, parseBoard } from './board.ts'
import { showFace } from './dice.ts'
import { boardWarning, editions } from './editions.ts'
import { judgeBoggle, worthOfWord } from './judge.ts'
import { mistypedWarning } from './mistyped.ts'

const rulesByEdition: Record<EditionName, RuleOptions> = {
  boggle: { minLength: 3, seconds: 180 },
  big: { minLength: 4, seconds: 180 },
  'super-big': { minLength: 4, seconds: 240 },
}

function needed<Words>(dictionary: Words | undefined): Words {
  if (!dictionary) throw new TypeError('A Boggle round needs a dictionary')
  return dictionary
}

export const boggle: Game<BoggleSetup> = {
  family: 'boggle',
  label: 'Boggle',
  firstGame: 'boggle',
  raceTarget: 50,
  usesDictionary: true,
  readsDice: true,
  pointsDiffer: true,
  entriesStandAlone: true,
  terms: { entry: 'word', faulty: 'invalid', reckoning: 'Strike-out', reckon: 'Strike out' },
  practice: { count: 6, prompt: 'Everyday words that nobody found. Can you trace them?' },

  presets: { rulebook: {}, classroom: { sharedCancel: false, uniqueBonus: 1 }, club: {} },
  defaultRules: (_, edition) => ({ ...rulesByEdition[edition], sharedCancel: true }),

  parseSetup: ({ board, edition }) => parseBoard(board, edition),
  fieldsOf: ({ game, board, edition }) => ({ game, board: makeBoardText(board), edition }),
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
  worthOf: worthOfWord,
  meritOf: ({ points, subject }) => points * 100 + subject.length,
  missed: (round, result, vocabulary) => missedWords(round, result, needed(vocabulary)),

  introduce: ({ rules: { minLength, sharedCancel, uniqueBonus }, edition }) => ({
    label: editions[edition].label,
    rule: [
      `Words of ${minLength} letters or more.`,
      ...(sharedCancel ? ['Shared words are struck out.'] : []),
      ...(uniqueBonus ? [`${showChange(uniqueBonus)} for a word that nobody else has.`] : []),
    ].join(' '),
  }),
  describe: ({ setup }) => editions[setup.edition].label,
  describeRules: ({ rules: { minLength, sharedCancel, invalidPoints, uniqueBonus } }) => [
    [
      `Words need ${minLength} letters or more.`,
      `Shared words ${sharedCancel ? 'are struck out' : 'score for everyone'}.`,
      ...(uniqueBonus ? [`A word that no other player or team has earns ${uniqueBonus} more.`] : []),
      `An invalid word ${invalidPoints === 0 ? 'costs nothing' : `scores ${showChange(invalidPoints)}`}.`,
    ].join(' '),
  ],
  describeSeat: (_, { minLength }) => (minLength ? [`words of ${minLength} letters or more`] : []),
}
