import type { SeatOptions, Setup } from '../../../shared/round.ts'
import { planReveal } from '../../../shared/tournament/reveal.ts'
import type { Beat } from '../../../shared/tournament/reveal.ts'
import { latestTournamentId } from '../../ledger/queries/history.ts'
import type { Row } from '../../ledger/rows.ts'
import { resultOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import type { TableRecord } from '../core/table-record.ts'
import { loadTable, loadTables, mayShowDice } from '../core/table-record.ts'
import { problemOf } from '../core/trouble.ts'
import { viewTournament } from '../tournament/tournament-view.ts'
import type { TournamentView } from '../tournament/tournament-view.ts'

export interface ScreenRound
  extends
    Pick<Row<'rounds'>, 'id' | 'number' | 'game' | 'edition' | 'rules' | 'timer' | 'masterId'>,
    Pick<Row<'tables'>, 'closedAt' | 'provisional'> {
  hasBegun: boolean
  /** Null until the dice may be shown, and so are the players' keys. */
  setup: Setup | null
  seats: (SeatOptions & { playerId: number; hasHandedIn: boolean })[]
}

export interface Reveal {
  tableId: number
  isOver: boolean
  round: ScreenRound
  beats: Beat[]
}

/** All that the big screen is told. Until a table's reveal begins, that is nothing that anyone wrote there. */
export interface ScreenView extends Pick<TournamentView, 'id' | 'name' | 'goal' | 'players' | 'standings'> {
  isProvisional: boolean
  round: ScreenRound
  /** The one that is playing, or else the latest, which can be played again while the next round is set up. */
  reveal: Reveal | null
  /** Lets the screen move on when another tournament is started. */
  newestId: number
}

function viewScreenRound(record: TableRecord): ScreenRound {
  const { round, table, seats, sheets } = record
  const { id, number, game, edition, rules, timer, masterId } = round
  const { closedAt, provisional } = table
  const showsDice = mayShowDice(record)
  const hasBegun = showsDice || sheets.some(({ status }) => status === 'read')
  return {
    ...{ id, number, game, edition, rules, timer, masterId, closedAt, provisional, hasBegun },
    setup: showsDice ? table.setup : null,
    seats: seats
      .filter(({ playing }) => playing)
      .map(({ playerId, options }) => ({
        ...(showsDice && { key: options.key, side: options.side }),
        playerId,
        hasHandedIn: sheets.some((sheet) => sheet.playerId === playerId && sheet.status !== 'failed'),
      })),
  }
}

/** Null until it has begun. It has no beats while the table cannot be judged. */
export function viewReveal(referee: Referee, tableId: number): Reveal | null {
  const record = loadTable(referee, tableId)
  if (record.table.reveal === 'waiting') return null
  let beats: Beat[] = []
  problemOf(() => (beats = planReveal(resultOf(referee, record))))
  return { tableId, isOver: record.table.reveal === 'over', round: viewScreenRound(record), beats }
}

export function viewScreen(referee: Referee, tournamentId: number): ScreenView {
  const { id, name, goal, players, standings, rounds } = viewTournament(referee, tournamentId)
  const latest = rounds.at(-1)
  if (!latest) throw new Error(`Tournament ${id} has no round`)
  const begun = rounds.slice(-2).flatMap(({ tables }) => tables.filter(({ reveal }) => reveal !== 'waiting'))
  const shown = begun.findLast(({ reveal }) => reveal === 'playing') ?? begun.at(-1)
  return {
    ...{ id, name, goal, players, standings },
    isProvisional: rounds.some(({ provisional }) => provisional),
    round: viewScreenRound(loadTables(referee, latest.id)[0]!),
    reveal: shown ? viewReveal(referee, shown.id) : null,
    newestId: latestTournamentId(referee.store) ?? 0,
  }
}
