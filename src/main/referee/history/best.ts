import type { JudgedEntry } from '../../../shared/verdicts/verdict.ts'
import type { Referee } from '../core/referee.ts'

interface Round {
  id: number
  tournamentId: number
  points: number
}

export interface Best extends Pick<JudgedEntry, 'text' | 'points'> {
  tournamentId: number
  roundId: number
}

type Candidate = Best & Pick<JudgedEntry, 'subject' | 'path'>

const kept = 8

function scoredIn(referee: Referee, playerId: number, { id: roundId, tournamentId }: Round): Candidate[] {
  const hand = referee.store.find('tables', { roundId })?.result?.players.find(({ id }) => id === playerId)
  const scored = hand?.entries.filter(({ verdict }) => verdict === 'scored') ?? []
  return scored.map(({ text, points, subject, path }) => ({
    text,
    points,
    subject,
    path,
    roundId,
    tournamentId,
  }))
}

/** Each once, at its best. */
function keepBest(candidates: Candidate[], order: (a: Candidate, b: Candidate) => number): Candidate[] {
  const groups = Map.groupBy(candidates.toSorted(order), ({ subject }) => subject)
  return [...groups.values()].slice(0, kept).map(([first]) => first!)
}

const plain = ({ text, points, tournamentId, roundId }: Candidate): Best => ({
  text,
  points,
  tournamentId,
  roundId,
})

/** The longest words that scored. A result is costly to read, so only rounds that may hold a better one are opened. */
export function bestWords(referee: Referee, playerId: number, rounds: Round[]): Best[] {
  const unread = new Map(rounds.map((round) => [round.id, round]))
  const written = referee.store.query<{ roundId: number; word: string }>(
    `SELECT roundId, lower(text) AS word
     FROM sheets CROSS JOIN entries ON sheetId = sheets.id JOIN tables ON tables.id = tableId
     WHERE playerId = ? AND NOT removed ORDER BY length(text) DESC, roundId DESC`,
    playerId,
  )
  let best: Candidate[] = []
  for (const { roundId, word } of written) {
    if (word.length <= (best[kept - 1]?.subject.length ?? 0)) break
    const round = unread.get(roundId)
    if (!round || best.some(({ subject }) => subject === word)) continue
    unread.delete(roundId)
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
