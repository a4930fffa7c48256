import type { MissedAnswers } from '../../../shared/games/game.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { dictionaryOf, resultOf, roundToJudge } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'

/** The results are stored, so a report is still made when the dictionary has gone. It then says so here. */
export function gatherMissed(referee: Referee, tableId: number): MissedAnswers {
  const record = loadTable(referee, tableId)
  let missed: MissedAnswers = { best: [], toLearn: [], remark: '' }
  const problem = problemOf(() => {
    const round = roundToJudge(referee, record)
    missed = gameOf(round.setup).missed(round, resultOf(referee, record), dictionaryOf(referee, record))
  })
  return { ...missed, remark: problem ?? missed.remark }
}
