import { setImmediate as breathe } from 'node:timers/promises'
import { findingOf } from '../../../../shared/games/foggle/judge/finding.ts'
import { parseCalculation } from '../../../../shared/games/foggle/syntax/parse.ts'
import { puzzleOf } from '../../../../shared/games/foggle/setup.ts'
import { sides } from '../../../../shared/games/names.ts'
import { InputError } from '../../../../shared/input-error.ts'
import { message } from '../../../../shared/messages/message.ts'
import type { FoggleSetup } from '../../../../shared/round.ts'
import { explain } from '../../../../shared/verdicts/reason.ts'
import { namesOf, needsMeaning, type JudgedEntry } from '../../../../shared/verdicts/verdict.ts'
import type { Referee } from '../../core/referee.ts'
import { playersAt, type TableRecord } from '../../core/table-record.ts'
import { asBest, bestKept, keepBest, scoredIn } from '../../records/best.ts'
import type { Best, BestCandidate, PlayedTable } from '../../records/best.ts'
import type { RefereeGame } from '../referee-game.ts'

export function seatAtSides({ store }: Referee, { round, table }: TableRecord): void {
  if (round.game !== 'lure') return
  const seats = store.all('seats', { tableId: table.id })
  const free = sides.filter((side) => !seats.some(({ playing, options }) => playing && options.side === side))
  for (const { id, playing, options } of seats) {
    if (!playing) store.update('seats', id, { options: { ...options, side: undefined } })
    else if (!options.side) store.update('seats', id, { options: { ...options, side: free.shift() } })
  }
}

/** Every sum is worth the same, so these come from the player's best rounds: those with most dice, then most kinds of sign. */
function bestSums(referee: Referee, playerId: number, rounds: PlayedTable[]): Best[] {
  const dice = ({ path }: BestCandidate): number => path?.length ?? 0
  const signs = ({ text }: BestCandidate): number => new Set(text.replace(/[\d\s()=]/g, '')).size
  const found: BestCandidate[] = []
  for (const [opened, round] of rounds.toSorted((a, b) => b.points - a.points).entries()) {
    if (opened >= bestKept && found.length >= bestKept) break
    found.push(...scoredIn(referee, playerId, round))
  }
  return keepBest(found, (a, b) => dice(b) - dice(a) || signs(b) - signs(a)).map(asBest)
}

function checkMeaning(entry: JudgedEntry, meant: string): void {
  if (!needsMeaning(entry)) throw new InputError(message('referee.standsAsWritten', { text: entry.text }))
  const parsed = parseCalculation(meant)
  if (parsed.ok) return
  const reason = explain({ code: 'unreadable', problem: parsed.problem, at: parsed.at }, namesOf([]))
  throw new InputError(message('referee.meaningUnreadable', { meant, reason }))
}

export const foggleReferee: RefereeGame<FoggleSetup> = {
  readingFacts: ({ seats }, { game, grid, key, start }) => [
    ...[game, grid, key, start],
    seats.flatMap(({ options: { key, side, rows } }) => [key, side, rows].filter(Boolean)),
  ],
  reseat: seatAtSides,
  async prejudge(record, setup, playerId, texts) {
    const seats = playersAt(record)
    const seat = seats.find(({ id }) => id === playerId) ?? {}
    const puzzle = puzzleOf({ setup, rules: record.round.rules, seats }, seat)
    for (const text of texts) {
      findingOf(text, puzzle)
      await breathe()
    }
  },
  checkMeaning,
  bestEntries: bestSums,
}
