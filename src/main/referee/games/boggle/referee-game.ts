import { InputError } from '../../../../shared/input-error.ts'
import { message } from '../../../../shared/messages/message.ts'
import type { BoggleSetup } from '../../../../shared/round.ts'
import { longestWritten } from '../../../ledger/queries/records.ts'
import type { Referee } from '../../core/referee.ts'
import { asBest, bestKept, keepBest, scoredIn } from '../../records/best.ts'
import type { Best, BestCandidate, PlayedTable } from '../../records/best.ts'
import type { RefereeGame } from '../referee-game.ts'

/** The longest words that scored. A result is costly to read, so only rounds that may hold a better one are opened. */
function bestWords(referee: Referee, playerId: number, rounds: PlayedTable[]): Best[] {
  const unread = new Map(rounds.map((round) => [round.tableId, round]))
  let best: BestCandidate[] = []
  for (const { tableId, word, most } of longestWritten(referee.store, playerId)) {
    if (most <= (best[bestKept - 1]?.subject.length ?? 0)) break
    const round = unread.get(tableId)
    if (!round || best.some(({ subject }) => subject === word)) continue
    unread.delete(tableId)
    const found = [...best, ...scoredIn(referee, playerId, round)]
    best = keepBest(found, (a, b) => b.subject.length - a.subject.length || b.points - a.points)
  }
  return best.map(asBest)
}

export const boggleReferee: RefereeGame<BoggleSetup> = {
  readingFacts: ({ round }, { board }) => [board, round.dictionaryId, ...round.rules.targetWords],
  checkMeaning({ text }) {
    throw new InputError(message('referee.standsAsWritten', { text }))
  },
  bestEntries: bestWords,
}
