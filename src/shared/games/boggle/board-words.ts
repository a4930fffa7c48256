import type { BoggleSetup, Round } from '../../round.ts'
import type { RoundResult } from '../../verdicts/verdict.ts'
import type { MissedAnswer, MissedAnswers } from '../game.ts'
import { withRulings, type Vocabulary } from './lexicon.ts'
import { solveBoard, type BoardWord } from './solve.ts'
import { rulingsWithTargets, targetsOf } from './targets.ts'
import { message } from '../../messages/message.ts'

const missedShown = 24

export interface MissedWord extends BoardWord {
  isEveryday: boolean
}

export interface BoardSurvey {
  /** Every word that someone at the table could score. */
  all: BoardWord[]
  points: number
  /** Those that may be suggested, everyday words first. */
  decent: BoardWord[]
  /** The best that nobody found, everyday words first. */
  missed: MissedWord[]
}

/** What a board holds, beside what the players made of it. */
export function surveyBoard(
  round: Round<BoggleSetup>,
  result: RoundResult,
  vocabulary: Vocabulary,
): BoardSurvey {
  const { setup, rules, players } = round
  const minLength = Math.min(rules.minLength, ...players.map((player) => player.minLength ?? rules.minLength))
  const all = solveBoard(setup.board, withRulings(vocabulary, rulingsWithTargets(round)), {
    minLength,
    edition: setup.edition,
  })
  const decent = all
    .filter(({ word }) => !vocabulary.isOffensive(word))
    .sort((a, b) => vocabulary.commonness(b.word) - vocabulary.commonness(a.word))
  const written = new Set(result.players.flatMap(({ entries }) => entries.map(({ subject }) => subject)))
  const targets = targetsOf(round)
  const missed = decent
    .filter(({ word }) => word.length >= rules.minLength && !written.has(word))
    .map((found) => ({ ...found, isEveryday: targets.has(found.word) || vocabulary.isEveryday(found.word) }))
    .sort((a, b) => b.word.length - a.word.length)
  const best = (isEveryday: boolean): MissedWord[] =>
    missed.filter((word) => word.isEveryday === isEveryday).slice(0, missedShown)
  return {
    all,
    points: all.reduce((sum, { points }) => sum + points, 0),
    decent,
    missed: [...best(true), ...best(false)],
  }
}

export function missedWords(
  round: Round<BoggleSetup>,
  result: RoundResult,
  vocabulary: Vocabulary,
): MissedAnswers {
  const { all, points, missed } = surveyBoard(round, result, vocabulary)
  // Paper has no "more", so rare words are named only when no others were missed.
  const everyday = missed.filter(({ isEveryday }) => isEveryday)
  const answerOf = ({ word, proper = word, points }: MissedWord): MissedAnswer => ({ text: proper, points })
  const whoMayUse = (word: string): number[] =>
    round.players.filter(({ minLength = 0 }) => word.length >= minLength).map(({ id }) => id)
  return {
    best: (everyday.length > 0 ? everyday : missed).map(answerOf),
    toLearn: everyday
      .toSorted((a, b) => vocabulary.commonness(b.word) - vocabulary.commonness(a.word))
      .map((found) => ({ ...answerOf(found), playerIds: whoMayUse(found.word) })),
    remark: message('boggle.boardHolds', {
      count: all.length,
      points: message('common.points', { count: points }),
    }),
  }
}
