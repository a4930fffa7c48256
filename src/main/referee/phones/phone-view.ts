import type { Game } from '../../../shared/games/game.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import type { Message } from '../../../shared/messages/message.ts'
import { roundName } from '../../../shared/tournament/arrangement.ts'
import type { Referee } from '../core/referee.ts'
import { hasHandedIn, playersAt } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import type { TournamentView } from '../tournament/tournament-view.ts'
import type { Handset } from './handset.ts'
import { hearsPlayers, isOpen, latestRound, tableOf } from './latest-round.ts'
import type { LatestRound } from './latest-round.ts'
import { awaitsTrust, ownQuestions } from './own-ink.ts'
import type { Checker, OwnQuestion } from './own-ink.ts'
import { ownResult } from './own-result.ts'
import type { OwnResult } from './own-result.ts'
import { viewShots, type ShotView } from './shot-view.ts'

/** What every phone is told. A round is in the standings only once it has been revealed. */
interface SharedView extends Pick<
  TournamentView,
  'name' | 'family' | 'goal' | 'arrangement' | 'standings' | 'teams'
> {
  players: { id: number; name: string }[]
  isProvisional: boolean
  round: number
  roundName: Message
  shots: ShotView[]
}

export interface OwnView {
  id: number
  /** Null while they sit the round out. The number is null at a lone table. */
  table: { number: number | null; playerIds: number[] } | null
  hasHandedIn: boolean
  questions: OwnQuestion[]
  /** There is doubtful ink on a sheet that this phone did not send, which it sees once the game master agrees. */
  awaitsTrust: boolean
  result: OwnResult | null
}

export interface PlayerPhoneView extends SharedView {
  isCamera: false
  /** Those whose table takes sheets from players' phones. */
  writingIds: number[]
  /** Those whose name a phone has claimed. */
  claimedIds: number[]
  /** Sent along, so that the page need not load the games. */
  entry: Game['terms']['entry']
  practicePrompt: Game['practice']['prompt']
  me: OwnView | null
}

export interface CameraTable {
  id: number
  number: number
  hasDice: boolean
  doubtfulDice: number
  missingIds: number[]
}

export interface CameraView extends SharedView {
  isCamera: true
  readsDice: boolean
  isRoom: boolean
  /** The open ones. */
  tables: CameraTable[]
}

export type PhoneView = PlayerPhoneView | CameraView

function viewShared(referee: Referee, latest: LatestRound, handset: Handset): SharedView {
  const { name, family, goal, arrangement, standings, teams, players, rounds } = latest.tournament
  return {
    ...{ name, family, goal, arrangement, standings, teams },
    players: players.map(({ id, name }) => ({ id, name })),
    isProvisional: rounds.some(({ provisional }) => provisional),
    round: latest.number,
    roundName: roundName(latest.tables[0].round),
    shots: viewShots(referee, latest, handset),
  }
}

const idsAt = (record: TableRecord): number[] => playersAt(record).map(({ id }) => id)

function viewOwn(referee: Referee, latest: LatestRound, checker: Checker, checksOwn: boolean): OwnView {
  const id = checker.playerId
  const record = tableOf(latest.tables, id)
  const number = record && latest.tables.length > 1 ? record.table.number : null
  return {
    id,
    table: record ? { number, playerIds: idsAt(record) } : null,
    hasHandedIn: record !== undefined && hasHandedIn(record, id),
    questions:
      record && checksOwn && hearsPlayers(latest, record) ? ownQuestions(referee, record, checker) : [],
    awaitsTrust: checksOwn && awaitsTrust(referee, checker),
    result: ownResult(referee, latest, id),
  }
}

export function viewForPlayer(
  referee: Referee,
  handset: Handset,
  { checker, claimedIds, checksOwn }: { checker?: Checker; claimedIds: number[]; checksOwn: boolean },
): PlayerPhoneView {
  const latest = latestRound(referee, handset.tournamentId)
  const game = gameOf(latest.tournament.family)
  const isEntered = latest.tournament.players.some(({ id }) => id === checker?.playerId)
  return {
    ...viewShared(referee, latest, handset),
    isCamera: false,
    entry: game.terms.entry,
    practicePrompt: game.practice.prompt,
    writingIds: latest.tables.filter((record) => hearsPlayers(latest, record)).flatMap(idsAt),
    claimedIds,
    me: checker && isEntered ? viewOwn(referee, latest, checker, checksOwn) : null,
  }
}

/** The game master often plays too, so their phone is shown no more of the dice or the lists than any other. */
export function viewForCamera(referee: Referee, handset: Handset): CameraView {
  const latest = latestRound(referee, handset.tournamentId)
  return {
    ...viewShared(referee, latest, handset),
    isCamera: true,
    readsDice: gameOf(latest.tournament.family).readsDice,
    isRoom: latest.tables.length > 1,
    tables: latest.tables
      .filter((record) => isOpen(latest, record))
      .map((record) => ({
        id: record.table.id,
        number: record.table.number,
        hasDice: record.table.setup !== null,
        doubtfulDice: record.table.tray?.doubts.length ?? 0,
        missingIds: idsAt(record).filter((id) => !hasHandedIn(record, id)),
      })),
  }
}
