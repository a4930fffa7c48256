import type { Game } from '../../../shared/games/game.ts'
import { gameOf } from '../../../shared/games/registry.ts'
import { roundName } from '../../../shared/tournament/arrangement.ts'
import type { Referee } from '../core/referee.ts'
import { playersAt } from '../core/table-record.ts'
import type { TableRecord } from '../core/table-record.ts'
import type { TournamentView } from '../tournament/tournament-view.ts'
import { hasHandedIn, hearsPlayers, isOpen, latestRound, tableOf } from './latest-round.ts'
import type { LatestRound } from './latest-round.ts'
import { ownQuestions } from './own-ink.ts'
import type { OwnQuestion } from './own-ink.ts'
import { ownResult } from './own-result.ts'
import type { OwnResult } from './own-result.ts'
import { viewShots } from './shots.ts'
import type { Handset, ShotView } from './shots.ts'

/** What every phone is told. A round is in the standings only once it has been revealed. */
interface SharedView extends Pick<
  TournamentView,
  'name' | 'family' | 'goal' | 'arrangement' | 'standings' | 'teams'
> {
  players: { id: number; name: string }[]
  isProvisional: boolean
  round: number
  roundName: string
  shots: ShotView[]
}

export interface OwnView {
  id: number
  /** Null while they sit the round out. The number is null at a lone table. */
  table: { number: number | null; playerIds: number[] } | null
  hasHandedIn: boolean
  questions: OwnQuestion[]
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

function viewOwn(referee: Referee, latest: LatestRound, id: number, checksOwn: boolean): OwnView {
  const record = tableOf(latest.tables, id)
  const number = record && latest.tables.length > 1 ? record.table.number : null
  return {
    id,
    table: record ? { number, playerIds: idsAt(record) } : null,
    hasHandedIn: record !== undefined && hasHandedIn(record, id),
    questions: record && checksOwn && hearsPlayers(latest, record) ? ownQuestions(referee, record, id) : [],
    result: ownResult(referee, latest, id),
  }
}

/** `names` are the claimed players, by phone. */
export function viewForPlayer(
  referee: Referee,
  handset: Handset,
  { names, checksOwn }: { names: ReadonlyMap<string, number>; checksOwn: boolean },
): PlayerPhoneView {
  const latest = latestRound(referee, handset.tournamentId)
  const game = gameOf(latest.tournament.family)
  const id = latest.tournament.players.find((player) => player.id === names.get(handset.phone))?.id
  return {
    ...viewShared(referee, latest, handset),
    isCamera: false,
    entry: game.terms.entry,
    practicePrompt: game.practice.prompt,
    writingIds: latest.tables.filter((record) => hearsPlayers(latest, record)).flatMap(idsAt),
    claimedIds: [...names.values()],
    me: id === undefined ? null : viewOwn(referee, latest, id, checksOwn),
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
