import { message } from '../../messages/message.ts'
import type { Board, BoggleSetup, Round } from '../../round.ts'
import { isValid, type RoundResult } from '../../verdicts/verdict.ts'
import type { Exploration, ExploredAnswer } from '../exploration.ts'
import { surveyBoard } from './board-words.ts'
import { neighboursOf } from './dice.ts'
import type { Vocabulary } from './lexicon.ts'
import type { BoardWord } from './solve.ts'

/** A board of all E has astronomically many chains. */
const mostSteps = 2000

/** The chain that the solver found, and each further one that takes in another die. */
function chainsOf(board: Board, { word, path }: BoardWord): number[][] {
  const neighbours = neighboursOf(board)
  const chains = [path]
  let steps = 0
  function extend(chain: number[], at: number): void {
    if (at === word.length && chain.some((die) => !chains.some((known) => known.includes(die))))
      chains.push(chain)
    for (const die of chain.length > 0 ? neighbours[chain.at(-1)!]! : board.keys())
      if (word.startsWith(board[die]!, at) && !chain.includes(die) && steps++ < mostSteps)
        extend([...chain, die], at + board[die]!.length)
  }
  extend([], 0)
  return chains
}

/** Longest first, and within a length the commonest. */
export function exploreWords(
  round: Round<BoggleSetup>,
  result: RoundResult,
  vocabulary: Vocabulary,
): Exploration {
  const { board } = round.setup
  const finders = Map.groupBy(
    result.players.flatMap(({ id, entries }) =>
      entries.filter(isValid).map(({ subject }) => ({ id, subject })),
    ),
    ({ subject }) => subject,
  )
  function answerOf(found: BoardWord): ExploredAnswer {
    const { word, proper = word } = found
    const served = round.players.filter(({ minLength = round.rules.minLength }) => word.length >= minLength)
    return {
      ...{ text: proper, word, paths: chainsOf(board, found), isRare: !vocabulary.isEveryday(word) },
      finderIds: finders.get(word)?.map(({ id }) => id) ?? [],
      ...(served.length < round.players.length && { playerIds: served.map(({ id }) => id) }),
    }
  }
  const byLength = Map.groupBy(surveyBoard(round, result, vocabulary).decent, ({ word }) => word.length)
  return {
    faces: board,
    groups: [...byLength]
      .sort(([a], [b]) => b - a)
      .map(([count, words]) => ({
        title: message('explore.letters', { count }),
        answers: words.map(answerOf),
      })),
    isComplete: true,
  }
}
