import type { JudgedEntry } from '../../../shared/verdicts/verdict.ts'
import { longestWritten } from '../../ledger/queries/history.ts'
import type { Referee } from '../core/referee.ts'

interface Round {
  tableId: number
  tournamentId: number
  points: number
}

export interface Best extends Pick<JudgedEntry, 'text' | 'points'> {
  tournamentId: number
  tableId: number
}

type Candidate = Best & Pick<JudgedEntry, 'subject' | 'path'>

const kept = 8

function scoredIn(referee: Referee, playerId: number, { tableId, tournamentId }: Round): Candidate[] {
  const hand = referee.store.get('tables', tableId).result?.players.find(({ id }) => id === playerId)
  const scored = hand?.entries.filter(({ verdict }) => verdict === 'scored') ?? []
  return scored.map(({ text, points, subject, path }) => ({
    text,
    points,
    subject,
    path,
    tableId,
    tournamentId,
  }))
}

/** Each once, at its best. */
function keepBest(candidates: Candidate[], order: (a: Candidate, b: Candidate) => number): Candidate[] {
  const groups = Map.groupBy(candidates.toSorted(order), ({ subject }) => subject)
  return [...groups.values()].slice(0, kept).map(([first]) => first!)
}

const plain = ({ text, points, tournamentId, tableId }: Candidate): Best => ({
  text,
  points,
  tournamentId,
  tableId,
})

/** The longest words that scored. A result is costly to read, so only rounds that may hold a better one are opened. */
export function bestWords(referee: Referee, playerId: number, rounds: Round[]): Best[] {
  const unread = new Map(rounds.map((round) => [round.tableId, round]))
  let best: Candidate[] = []
  for (const { tableId, word } of longestWritten(referee.store, playerId)) {
    if (word.length <= (best[kept - 1]?.subject.length ?? 0)) break
    const round = unread.get(tableId)
    if (!round || best.some(({ subject }) => subject === word)) continue
    unread.delete(tableId)
    const found = [...best, ...scoredIn(referee, playerId, round)]
    best = keepBest(found, (a, b) => b.subject.length - a.subject.length || b.points - a.points)
  }
  return best.map(plain)
}

/** Every sum is worth the same, so these come from the player's best rounds: those with most dice, then most kinds of sign. */
export function bestSums(referee: Referee, playerId: number, rounds: Round[]): Best[] {
  const dice = ({ path }: Candidate): number => path?.length ?? 0
  const signs = ({ text }: Candidate): number => new Set(text.replace(/[\d\s()=]/g, '')).size
  const found: Candidate[] = []
  for (const [opened, round] of rounds.toSorted((a, b) => b.points - a.points).entries()) {
    if (opened >= kept && found.length >= kept) break
    found.push(...scoredIn(referee, playerId, round))
  }
  return keepBest(found, (a, b) => dice(b) - dice(a) || signs(b) - signs(a)).map(plain)
}
