import { withRulings } from '../../../../shared/games/boggle/lexicon.ts'
import { suspectDie } from '../../../../shared/games/boggle/mistyped.ts'
import type { SuspectDie } from '../../../../shared/games/boggle/mistyped.ts'
import { solveBoard } from '../../../../shared/games/boggle/solve.ts'
import type { BoardWord } from '../../../../shared/games/boggle/solve.ts'
import { dictionaryOf, resultOf, rulingsOf } from '../../core/judging.ts'
import type { Referee } from '../../core/referee.ts'
import { loadTable } from '../../core/table-record.ts'

export interface BoardWords {
  /** To complete from, everyday words first. */
  suggestions: string[]
  count: number
  points: number
  /** The best that nobody found, everyday words first. */
  missed: BoardWord[]
  /** What each player's valid words are worth, struck or not, by player id. */
  found: Record<number, number>
  suspect: SuspectDie | null
}

const everyday = 0.5
const missedShown = 24

/** What a Boggle board holds, beside what the players made of it. Null until there is such a board. */
export function boardWords(referee: Referee, tableId: number): BoardWords | null {
  const record = loadTable(referee, tableId)
  const { setup } = record.table
  const dictionary = dictionaryOf(referee, record)
  if (setup?.game !== 'boggle' || !dictionary) return null

  const lexicon = withRulings(dictionary, rulingsOf(referee, record))
  const { minLength } = record.round.rules
  const shortest = Math.min(minLength, ...record.seats.map(({ options }) => options.minLength ?? minLength))
  const all = solveBoard(setup.board, lexicon, { minLength: shortest, edition: setup.edition })
  const pointsOf = new Map(all.map(({ word, points }) => [word, points]))
  const { players } = resultOf(referee, record)
  const entries = players.flatMap((player) => player.entries)
  const written = new Set(entries.map(({ subject }) => subject))

  const decent = all
    .filter(({ word }) => !dictionary.isOffensive(word))
    .map((word) => ({ word, commonness: dictionary.commonness(word.word) }))
    .sort((a, b) => b.commonness - a.commonness)
  const missed = decent
    .filter(({ word: { word } }) => word.length >= minLength && !written.has(word))
    .sort(
      (a, b) =>
        Number(b.commonness >= everyday) - Number(a.commonness >= everyday) ||
        b.word.word.length - a.word.word.length,
    )
  const found = players.map(({ id, entries }) => {
    const valid = entries.filter(({ verdict }) => verdict === 'scored' || verdict === 'shared')
    return [id, valid.reduce((sum, { subject }) => sum + (pointsOf.get(subject) ?? 0), 0)]
  })
  return {
    suggestions: decent.map(({ word }) => word.word),
    count: all.length,
    points: all.reduce((sum, { points }) => sum + points, 0),
    missed: missed.slice(0, missedShown).map(({ word }) => word),
    found: Object.fromEntries(found),
    suspect: suspectDie(setup, written, lexicon) ?? null,
  }
}
