import type { SeatOptions, Setup } from '../../../shared/round.ts'
import { planReveal } from '../../../shared/tournament/reveal.ts'
import type { Beat } from '../../../shared/tournament/reveal.ts'
import { latestTournamentId } from '../../ledger/queries/records.ts'
import type { Row } from '../../ledger/rows.ts'
import { resultOf } from '../core/judging.ts'
import { kept, tableVersion } from '../core/kept.ts'
import type { Referee } from '../core/referee.ts'
import { hasHandedIn, loadTable, mayShowDice } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'
import { viewTournament } from '../tournament/tournament-view.ts'
import type { TournamentView } from '../tournament/tournament-view.ts'

/** A round as it is played at one table. */
export interface ScreenRound
  extends
    Pick<
      Row<'rounds'>,
      | 'id'
      | 'number'
      | 'game'
      | 'edition'
      | 'language'
      | 'rules'
      | 'timer'
      | 'masterId'
      | 'isFinal'
      | 'sharedBoard'
    >,
    Pick<Row<'tables'>, 'closedAt' | 'provisional' | 'shaken'> {
  tableNumber: number
  hasBegun: boolean
  /** Null until the dice may be shown, and so are the players' keys. */
  setup: Setup | null
  seats: (SeatOptions & { playerId: number; hasHandedIn: boolean })[]
}

export interface Reveal {
  tableId: number
  isOver: boolean
  startedAt: number | null
  round: ScreenRound
  beats: Beat[]
}

/** All that the big screen is told. Until a table's reveal begins, that is nothing that anyone wrote there. */
export interface ScreenView extends Pick<
  TournamentView,
  'id' | 'name' | 'goal' | 'arrangement' | 'players' | 'standings' | 'teams'
> {
  isProvisional: boolean
  /** The latest round. With several tables it is the whole room's, and has dice only if they share a board. */
  round: ScreenRound
  tables: ScreenRound[]
  /** A round has been played, so there are standings to show. */
  hasResults: boolean
  /** The one that is playing, or else the latest, which can be played again while the next round is set up. */
  reveal: Reveal | null
  /** Lets the screen move on when another tournament is started. */
  newestId: number
}

const viewScreenRound = kept(tableVersion, (referee, tableId): ScreenRound => {
  const record = loadTable(referee, tableId)
  const { round, table, seats, sheets } = record
  const { id, number, game, edition, language, rules, timer, masterId, isFinal, sharedBoard } = round
  const { closedAt, provisional, shaken, number: tableNumber } = table
  const showsDice = mayShowDice(record)
  const hasBegun = showsDice || sheets.some(({ status }) => status === 'read')
  return {
    ...{ id, number, game, edition, language, rules, timer, masterId, isFinal, sharedBoard },
    ...{ tableNumber, closedAt, provisional, shaken, hasBegun },
    setup: showsDice ? table.setup : null,
    seats: seats
      .filter(({ playing }) => playing)
      .map(({ playerId, options }) => ({
        ...(showsDice && { key: options.key, side: options.side }),
        playerId,
        extraSeconds: options.extraSeconds,
        hasHandedIn: hasHandedIn(record, playerId),
      })),
  }
})

function wholeRoom(tables: ScreenRound[], closedAt: number | null): ScreenRound {
  const shown = tables.find(({ setup }) => setup) ?? tables[0]!
  if (tables.length === 1) return shown
  return {
    ...shown,
    closedAt,
    hasBegun: tables.some(({ hasBegun }) => hasBegun),
    setup: shown.sharedBoard ? shown.setup : null,
    seats: tables.flatMap(({ seats }) => seats),
  }
}

/** Null until it has begun. It has no beats while the table cannot be judged. */
export function viewReveal(referee: Referee, tableId: number): Reveal | null {
  const record = loadTable(referee, tableId)
  if (record.table.reveal === 'waiting') return null
  let beats: Beat[] = []
  problemOf(() => (beats = planReveal(resultOf(referee, record))))
  const { reveal, revealedAt: startedAt = null } = record.table
  return { tableId, startedAt, isOver: reveal === 'over', round: viewScreenRound(referee, tableId), beats }
}

export function viewScreen(referee: Referee, tournamentId: number): ScreenView {
  const { id, name, goal, arrangement, players, standings, teams, rounds } = viewTournament(
    referee,
    tournamentId,
  )
  const latest = rounds.at(-1)
  if (!latest) throw new Error(`Tournament ${id} has no round`)
  const tables = latest.tables.map((table) => viewScreenRound(referee, table.id))
  const lone = rounds.slice(-2).flatMap((round) => (round.tables.length === 1 ? round.tables : []))
  const begun = lone.filter(({ reveal }) => reveal !== 'waiting')
  const shown = begun.findLast(({ reveal }) => reveal === 'playing') ?? begun.at(-1)
  return {
    ...{ id, name, goal, arrangement, players, standings, teams, tables },
    isProvisional: rounds.some(({ provisional }) => provisional),
    round: wholeRoom(tables, latest.closedAt),
    hasResults: shown !== undefined || rounds.some(({ closedAt }) => closedAt !== null),
    reveal: shown ? viewReveal(referee, shown.id) : null,
    newestId: latestTournamentId(referee.store) ?? 0,
  }
}
