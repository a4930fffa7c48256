import type { Game } from '../../../shared/games/game.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import type { Referee } from '../core/referee.ts'
import { hasHandedIn, playersAt } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import type { Checker, Handset } from './handset.ts'
import { hearsPlayers, latestRound, tableOf } from './latest-round.ts'
import type { LatestRound } from './latest-round.ts'
import { hidesInk, ownQuestions, type OwnQuestion } from './own-ink.ts'
import { ownResult, type OwnResult } from './own-result.ts'
import { viewShared, type SharedView } from './shared-view.ts'
import { hidesList, viewPad, type PadView } from './typed-list.ts'

export interface OwnView {
  id: number
  /** Null while they sit the round out. The number is null at a lone table. */
  table: { number: number | null; playerIds: number[] } | null
  hasHandedIn: boolean
  questions: OwnQuestion[]
  /** There is ink or a list that this phone did not send, which it sees once the game master agrees. */
  awaitsTrust: boolean
  /** For one who plays on their phone, until the reveal. */
  pad: PadView | null
  result: OwnResult | null
}

export interface PlayerPhoneView extends SharedView {
  isCamera: false
  /** Those whose table takes sheets from players' phones. */
  writingIds: number[]
  /** Those whose name a phone has claimed. */
  claimedIds: number[]
  practicePrompt: Game['practice']['prompt']
  me: OwnView | null
}

const idsAt = (record: TableRecord): number[] => playersAt(record).map(({ id }) => id)

/** Anyone can tap a name, so what a phone did not send waits for the game master's word. */
export function awaitsTrust(referee: Referee, checker: Checker, checksOwn: boolean): boolean {
  const latest = latestRound(referee, checker.tournamentId)
  const record = tableOf(latest.tables, checker.playerId)
  if (!record || !hearsPlayers(latest, record)) return false
  return hidesList(referee, record, checker) || (checksOwn && hidesInk(referee, record, checker))
}

function viewOwn(referee: Referee, latest: LatestRound, checker: Checker, checksOwn: boolean): OwnView {
  const id = checker.playerId
  const record = tableOf(latest.tables, id)
  const number = record && latest.tables.length > 1 ? record.table.number : null
  const isHeard = record && hearsPlayers(latest, record)
  return {
    id,
    table: record ? { number, playerIds: idsAt(record) } : null,
    hasHandedIn: record !== undefined && hasHandedIn(record, id),
    questions: isHeard && checksOwn ? ownQuestions(referee, record, checker) : [],
    awaitsTrust: awaitsTrust(referee, checker, checksOwn),
    pad: isHeard ? viewPad(referee, record, checker) : null,
    result: ownResult(referee, latest, id),
  }
}

export function viewForPlayer(
  referee: Referee,
  handset: Handset,
  { checker, claimedIds, checksOwn }: { checker?: Checker; claimedIds: number[]; checksOwn: boolean },
): PlayerPhoneView {
  const latest = latestRound(referee, handset.tournamentId)
  const isEntered = latest.tournament.players.some(({ id }) => id === checker?.playerId)
  return {
    ...viewShared(referee, latest, handset),
    isCamera: false,
    practicePrompt: gameOf(latest.tournament.family).practice.prompt,
    writingIds: latest.tables.filter((record) => hearsPlayers(latest, record)).flatMap(idsAt),
    claimedIds,
    me: checker && isEntered ? viewOwn(referee, latest, checker, checksOwn) : null,
  }
}
