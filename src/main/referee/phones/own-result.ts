import type { MissedAnswer } from '../../../shared/games/game.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { InputError } from '../../../shared/input-error.ts'
import { message, type Message } from '../../../shared/messages/message.ts'
import { roundName } from '../../../shared/tournament/arrangement.ts'
import { explain } from '../../../shared/verdicts/reason.ts'
import { namesOf } from '../../../shared/verdicts/verdict.ts'
import type { JudgedEntry } from '../../../shared/verdicts/verdict.ts'
import { runJob } from '../../jobs/run.ts'
import { dictionaryOf, resultOf, resultOnDice, roundToJudge } from '../core/judging.ts'
import { diceVersion, kept, tableVersion } from '../core/kept.ts'
import type { Referee } from '../core/referee.ts'
import { loadTable } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'
import { defineAt, exploreAs, type Meaning } from '../explore/explore.ts'
import { listHighlights } from '../records/highlights.ts'
import { latestRound } from './latest-round.ts'
import type { LatestRound } from './latest-round.ts'

export type OwnEntry = Pick<JudgedEntry, 'id' | 'text' | 'verdict' | 'points' | 'unchecked'> & {
  why: Message
}

export interface OwnResult {
  round: number
  roundName: Message
  score: number
  bonus: number
  isAbsent: boolean
  entries: OwnEntry[]
}

const resultsAt = kept(tableVersion, (referee, tableId) => {
  const record = loadTable(referee, tableId)
  const results = new Map<number, OwnResult>()
  problemOf(() => {
    const { players } = resultOf(referee, record)
    const names = namesOf(players)
    for (const { id, score, bonus, entries, absent = false } of players) {
      results.set(id, {
        ...{ round: record.round.number, roundName: roundName(record.round), score, bonus },
        isAbsent: absent,
        entries: entries.map(({ id, text, proper, verdict, points, unchecked, reason }) => ({
          ...{ id, verdict, points, unchecked },
          text: proper ?? text,
          why: explain(reason, names),
        })),
      })
    }
  })
  return results
})

export function ownResult(referee: Referee, latest: LatestRound, playerId: number): OwnResult | null {
  const tableId = latest.revealedAt.get(playerId)
  return (tableId && resultsAt(referee, tableId).get(playerId)) || null
}

/** The table whose result a player's phone shows. */
export function revealedTable(referee: Referee, tournamentId: number, playerId: number): number {
  const tableId = latestRound(referee, tournamentId).revealedAt.get(playerId)
  if (tableId === undefined) throw new InputError(message('explore.afterReveal'))
  return tableId
}

/** Only for a word on that board, or a phone would have the dictionary during the next round. */
export async function meaningFor(
  referee: Referee,
  tableId: number,
  playerId: number,
  word: string,
): Promise<Meaning> {
  const { groups } = await exploreAs(referee, tableId, playerId)
  const isOnBoard = groups.some(({ answers }) => answers.some((answer) => answer.word === word))
  return isOnBoard ? defineAt(referee, tableId, word) : { definitions: [], baseForms: [] }
}

export async function ownHighlight(
  referee: Referee,
  tournamentId: number,
  playerId: number,
): Promise<Message | null> {
  if (latestRound(referee, tournamentId).tournament.standings.winners.length === 0) return null
  return (
    (await listHighlights(referee, tournamentId)).find((each) => each.playerId === playerId)?.said ?? null
  )
}

const missedAtTable = kept(diceVersion, async (referee, tableId): Promise<MissedAnswer[]> => {
  const record = loadTable(referee, tableId)
  const round = roundToJudge(referee, record)
  const dictionaryFile = dictionaryOf(referee, record)?.file
  return (await runJob('missedAnswers', { round, result: resultOnDice(referee, record), dictionaryFile }))
    .toLearn
})

/** A few everyday words or simple solutions that would have scored. It takes a search, so it is asked for apart. */
export async function ownMissed(referee: Referee, tournamentId: number, playerId: number): Promise<string[]> {
  const latest = latestRound(referee, tournamentId)
  const tableId = latest.revealedAt.get(playerId)
  if (tableId === undefined) return []
  return (await missedAtTable(referee, tableId))
    .filter(({ playerIds }) => playerIds?.includes(playerId) ?? true)
    .slice(0, gameOf(latest.tournament.family).practice.count)
    .map(({ text }) => text)
}
