import { setImmediate as breathe } from 'node:timers/promises'
import { findingOf } from '../../../../shared/games/foggle/judge/finding.ts'
import { puzzleOf } from '../../../../shared/games/foggle/setup.ts'
import { sides } from '../../../../shared/games/names.ts'
import type { FoggleSetup } from '../../../../shared/round.ts'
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
  bestEntries: bestSums,
}
