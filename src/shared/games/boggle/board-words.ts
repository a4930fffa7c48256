import type { BoggleSetup, Round } from '../../round.ts'
import type { RoundResult } from '../../verdicts/verdict.ts'
import type { MissedAnswers } from '../game.ts'
import { withRulings, type Vocabulary } from './lexicon.ts'
import { solveBoard, type BoardWord } from './solve.ts'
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

type SolvedBoard = Pick<BoardSurvey, 'all' | 'decent'>

/** A table is surveyed again after each correction, so the latest board is kept. Callers share its words. */
const lastSolved = new WeakMap<Vocabulary, SolvedBoard & { key: string }>()

function solved({ setup, rules, players, rulings }: Round<BoggleSetup>, vocabulary: Vocabulary): SolvedBoard {
  const minLength = Math.min(rules.minLength, ...players.map((player) => player.minLength ?? rules.minLength))
  const key = JSON.stringify([setup, minLength, [...(rulings ?? [])]])
  const last = lastSolved.get(vocabulary)
  if (last?.key === key) return last
  const all = solveBoard(setup.board, withRulings(vocabulary, rulings), { minLength, edition: setup.edition })
  const decent = all
    .filter(({ word }) => !vocabulary.isOffensive(word))
    .sort((a, b) => vocabulary.commonness(b.word) - vocabulary.commonness(a.word))
  lastSolved.set(vocabulary, { key, all, decent })
  return { all, decent }
}

/** What a board holds, beside what the players made of it. */
export function surveyBoard(
  round: Round<BoggleSetup>,
  result: RoundResult,
  vocabulary: Vocabulary,
): BoardSurvey {
  const { all, decent } = solved(round, vocabulary)
  const written = new Set(result.players.flatMap(({ entries }) => entries.map(({ subject }) => subject)))
  const missed = decent
    .filter(({ word }) => word.length >= round.rules.minLength && !written.has(word))
    .map((found) => ({ ...found, isEveryday: vocabulary.isEveryday(found.word) }))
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
  const best = (everyday.length > 0 ? everyday : missed).map(({ word, points }) => ({ text: word, points }))
  const whoMayUse = (word: string): number[] =>
    round.players.filter(({ minLength = 0 }) => word.length >= minLength).map(({ id }) => id)
  return {
    best,
    toLearn: best
      .filter(({ text }) => vocabulary.isEveryday(text))
      .sort((a, b) => vocabulary.commonness(b.text) - vocabulary.commonness(a.text))
      .map((answer) => ({ ...answer, playerIds: whoMayUse(answer.text) })),
    remark: message('boggle.boardHolds', {
      count: all.length,
      points: message('common.points', { count: points }),
    }),
  }
}
