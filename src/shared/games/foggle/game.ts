import type { FoggleSetup, Round } from '../../round.ts'
import type { RoundResult } from '../../verdicts/verdict.ts'
import type { Game, MissedAnswers } from '../game.ts'
import type { FoggleGame } from '../names.ts'
import { descriptions } from './describe.ts'
import { gridSize, makeGridText, parseGrid } from './dice/grid.ts'
import { judgeFoggle } from './judge/round.ts'
import { calculationOn, shedListMarks } from './list.ts'
import { exploreSolutions } from './search/explore.ts'
import { missedSolutions } from './search/missed.ts'
import { shortSearchMilliseconds } from './search/survey.ts'
import { checkSetup } from './setup.ts'
import { message } from '../../messages/message.ts'

const solutionsShown = 10

function missedSums(round: Round<FoggleSetup>, result: RoundResult): MissedAnswers {
  // Enough for everyone to have a few, where each has a key or dice of their own.
  const options = {
    limit: solutionsShown * round.players.length,
    deadline: Date.now() + shortSearchMilliseconds,
  }
  const { solutions, complete } = missedSolutions(round, result, options)
  const toLearn = solutions.map(({ text, value, player }) => ({
    text: `${text}=${value}`,
    playerIds: player === undefined ? undefined : [player],
  }))
  const none = message(complete ? 'foggle.noOtherSolutions' : 'foggle.noneInShortSearch')
  return {
    best: toLearn.slice(0, solutionsShown),
    toLearn,
    remark: solutions.length === 0 ? none : undefined,
  }
}

export const foggle: Game<FoggleSetup> = {
  family: 'foggle',
  label: 'Foggle',
  firstGame: 'key-number',
  raceTarget: 100,
  usesDictionary: false,
  readsDice: false,
  pointsDiffer: false,
  entriesStandAlone: false,
  terms: {
    entry: 'sum',
    reckoning: message('foggle.reckoning'),
    reckon: message('foggle.reckon'),
  },
  practice: { count: 3, prompt: message('foggle.practice') },

  presets: {
    rulebook: {},
    classroom: { order: 'precedence', wrongPoints: 0 },
    club: { countBy: 'digits', zeroFactor: false, order: 'precedence' },
  },

  parseSetup: ({ game, board, key, start, firstToFinish }) => ({
    ...{ game: game as FoggleGame, grid: parseGrid(board), key, start },
    ...(firstToFinish !== undefined && { firstToFinish }),
  }),
  fieldsOf: ({ game, grid, key, start, firstToFinish }) => ({
    ...{ game, key, start, firstToFinish },
    board: makeGridText(grid),
  }),
  checkSetup,
  sizeOf: () => gridSize,
  facesOf: ({ grid }) => grid.map(String),

  entriesOnLine: calculationOn,
  shedListMarks,
  tidyEntry: (entry) => entry,
  showEntry: (text) => text,

  judge: judgeFoggle,
  meritOf: ({ path }) => path?.length ?? 0,
  missed: missedSums,
  explore: exploreSolutions,

  ...descriptions,
}
