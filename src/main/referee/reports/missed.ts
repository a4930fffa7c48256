import { missedSolutions } from '../../../shared/games/foggle/search/missed.ts'
import type { Missed } from '../../reports/data.ts'
import { counted } from '../../reports/wording.ts'
import { boardWords } from '../games/boggle/board-words.ts'
import { dictionaryOf, resultOf, roundToJudge } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable, playersAt, type TableRecord } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'

const everyday = 0.5
const searchMilliseconds = 400
const solutionsShown = 10
const nothing: Missed = { best: [], toLearn: [], remark: '' }

function missedWords(referee: Referee, record: TableRecord): Missed {
  const words = boardWords(referee, record.table.id)
  const dictionary = dictionaryOf(referee, record)
  if (!words || !dictionary) return nothing
  const seats = playersAt(record)
  const best = words.missed.map(({ word, points }) => ({
    text: word,
    points,
    playerIds: seats.filter(({ minLength = 0 }) => word.length >= minLength).map(({ id }) => id),
  }))
  return {
    best,
    toLearn: best
      .filter(({ text }) => dictionary.commonness(text) >= everyday)
      .sort((a, b) => dictionary.commonness(b.text) - dictionary.commonness(a.text)),
    remark: `The board holds ${counted(words.count, 'word')}, worth ${counted(words.points, 'point')}.`,
  }
}

function missedSums(referee: Referee, record: TableRecord): Missed {
  const { setup, ...round } = roundToJudge(referee, record)
  if (setup.game === 'boggle') return nothing
  // Enough for everyone to have a few, where each has a key or dice of their own.
  const options = { limit: solutionsShown * round.players.length, deadline: Date.now() + searchMilliseconds }
  const { solutions, complete } = missedSolutions({ ...round, setup }, resultOf(referee, record), options)
  const toLearn = solutions.map(({ text, value, player }) => ({
    text: `${text}=${value}`,
    playerIds: player === undefined ? undefined : [player],
  }))
  const none = complete
    ? 'There are no other solutions.'
    : 'A short search found no others, though there may be some.'
  return { best: toLearn.slice(0, solutionsShown), toLearn, remark: solutions.length === 0 ? none : '' }
}

/** The results are stored, so a report is still made when the dictionary has gone. It then says so here. */
export function gatherMissed(referee: Referee, tableId: number): Missed {
  const record = loadTable(referee, tableId)
  let missed = nothing
  const find = record.round.game === 'boggle' ? missedWords : missedSums
  const problem = problemOf(() => (missed = find(referee, record)))
  return problem ? { ...nothing, remark: problem } : missed
}
