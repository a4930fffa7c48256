import type { MissedAnswers } from '../../shared/games/game.ts'
import { gameOf } from '../../shared/games/registry.ts'
import { InputError } from '../../shared/input-error.ts'
import { sameDice } from '../../shared/games/same-dice.ts'
import type { Round } from '../../shared/round.ts'
import type { RoundResult } from '../../shared/verdicts/verdict.ts'
import { openDictionary } from '../dictionary/dictionary.ts'
import type { ReportRound } from './data.ts'

export interface PlayedDice {
  round: Round
  /** Holds everyone who played these dice, at this table or another. */
  result: RoundResult
  dictionaryFile?: string
}

export function searchMissed({ round, result, dictionaryFile }: PlayedDice): MissedAnswers {
  const dictionary = dictionaryFile === undefined ? undefined : openDictionary(dictionaryFile)
  return gameOf(round.setup).missed(round, result, dictionary)
}

function search(table: ReportRound, tables: readonly ReportRound[]): MissedAnswers {
  const { setup, rules, players, provisional, judgedWith } = table
  if ('problem' in judgedWith) throw new InputError(judgedWith.problem)
  const { rulings, dictionaryFile } = judgedWith
  const round = { setup, rules, rulings, players: players.map((player) => ({ ...player.seat, ...player })) }
  const finders = tables
    .filter((other) => other.number === table.number && sameDice(other.setup, setup))
    .flatMap(({ players }) => players)
  return searchMissed({ round, result: { provisional, players: finders }, dictionaryFile })
}

/** Every page of feedback asks for its table's. */
const searched = new WeakMap<ReportRound, MissedAnswers>()

/** What nobody found on a table's dice, at any of `tables` in its round. The results are stored, so a report is still made when the dictionary has gone. It then says so here. */
export function missedAt(round: ReportRound, tables: readonly ReportRound[]): MissedAnswers {
  try {
    if (!searched.has(round)) searched.set(round, search(round, tables))
    return searched.get(round)!
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { best: [], toLearn: [], remark: error.problem }
  }
}
