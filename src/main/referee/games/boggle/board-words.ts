import { surveyBoard, type MissedWord } from '../../../../shared/games/boggle/board-words.ts'
import { withRulings } from '../../../../shared/games/boggle/lexicon.ts'
import { suspectDie } from '../../../../shared/games/boggle/mistyped.ts'
import type { SuspectDie } from '../../../../shared/games/boggle/mistyped.ts'
import type { BoardWord } from '../../../../shared/games/boggle/solve.ts'
import { rulingsWithTargets } from '../../../../shared/games/boggle/targets.ts'
import { dictionaryOf, resultOnDice, blankRound } from '../../core/judging.ts'
import type { Referee } from '../../core/referee.ts'
import { loadTable } from '../../core/table-record.ts'

export interface BoardWords {
  /** To complete from, everyday words first. */
  suggestions: Pick<BoardWord, 'word' | 'proper'>[]
  count: number
  points: number
  /** The best that nobody found, everyday words first. */
  missed: MissedWord[]
  /** What each player's valid words are worth, struck or not, by player id. */
  found: Record<number, number>
  suspect: SuspectDie | null
}

/** What a Boggle board holds, beside what the players made of it. Null until there is such a board. */
export function boardWords(referee: Referee, tableId: number): BoardWords | null {
  const record = loadTable(referee, tableId)
  const { setup } = record.table
  const dictionary = dictionaryOf(referee, record)
  if (setup?.game !== 'boggle' || !dictionary) return null

  const round = { ...blankRound(referee, record), setup }
  const result = resultOnDice(referee, record)
  const { all, points, decent, missed } = surveyBoard(round, result, dictionary)
  const pointsOf = new Map(all.map(({ word, points }) => [word, points]))
  const written = new Set(result.players.flatMap(({ entries }) => entries.map(({ subject }) => subject)))
  const found = result.players.map(({ id, entries }) => {
    const valid = entries.filter(({ verdict }) => verdict === 'scored' || verdict === 'shared')
    return [id, valid.reduce((sum, { subject }) => sum + (pointsOf.get(subject) ?? 0), 0)]
  })
  return {
    suggestions: decent.map(({ word, proper }) => ({ word, proper })),
    count: all.length,
    points,
    missed,
    found: Object.fromEntries(found),
    suspect: suspectDie(setup, written, withRulings(dictionary, rulingsWithTargets(round))) ?? null,
  }
}
