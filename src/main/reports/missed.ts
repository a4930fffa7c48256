import type { MissedAnswers } from '../../shared/games/game.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { InputError } from '../../shared/input-error.ts'
import type { Round } from '../../shared/round.ts'
import type { RoundResult } from '../../shared/verdicts/verdict.ts'
import { openDictionary } from '../dictionary/dictionary.ts'
import type { ReportRound } from './data.ts'

export function searchMissed(table: {
  round: Round
  result: RoundResult
  dictionaryFile?: string
}): MissedAnswers {
  const { round, result, dictionaryFile } = table
  const dictionary = dictionaryFile === undefined ? undefined : openDictionary(dictionaryFile)
  return gameOf(round.setup).missed(round, result, dictionary)
}

function search({ setup, rules, players, provisional, judgedWith }: ReportRound): MissedAnswers {
  if ('problem' in judgedWith) throw new InputError(judgedWith.problem)
  const { rulings, dictionaryFile } = judgedWith
  const round = { setup, rules, rulings, players: players.map((player) => ({ ...player.seat, ...player })) }
  return searchMissed({ round, result: { provisional, players }, dictionaryFile })
}

const searched = new WeakMap<ReportRound, MissedAnswers>()

/** The results are stored, so a report is still made when the dictionary has gone. It then says so here. */
export function missedAt(round: ReportRound): MissedAnswers {
  try {
    if (!searched.has(round)) searched.set(round, search(round))
    return searched.get(round)!
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { best: [], toLearn: [], remark: error.message }
  }
}
