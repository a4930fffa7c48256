import type { JudgedEntry } from '../../../shared/verdicts/verdict.ts'
import type { Referee } from '../core/referee.ts'

export interface PlayedTable {
  tableId: number
  tournamentId: number
  points: number
}

export interface Best extends Pick<JudgedEntry, 'text' | 'points'> {
  tournamentId: number
  tableId: number
}

export type BestCandidate = Best & Pick<JudgedEntry, 'subject' | 'path'>

export const bestKept = 8

export function scoredIn(
  referee: Referee,
  playerId: number,
  { tableId, tournamentId }: PlayedTable,
): BestCandidate[] {
  const hand = referee.store.get('tables', tableId).result?.players.find(({ id }) => id === playerId)
  const scored = hand?.entries.filter(({ verdict }) => verdict === 'scored') ?? []
  return scored.map(({ text, proper = text, points, subject, path }) => ({
    text: proper,
    points,
    subject,
    path,
    tableId,
    tournamentId,
  }))
}

/** Each once, at its best. */
export function keepBest(
  candidates: BestCandidate[],
  order: (a: BestCandidate, b: BestCandidate) => number,
): BestCandidate[] {
  const groups = Map.groupBy(candidates.toSorted(order), ({ subject }) => subject)
  return [...groups.values()].slice(0, bestKept).map(([first]) => first!)
}

export const asBest = ({ text, points, tournamentId, tableId }: BestCandidate): Best => ({
  text,
  points,
  tournamentId,
  tableId,
})
