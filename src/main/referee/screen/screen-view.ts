import type { SeatOptions, Setup } from '../../../shared/round.ts'
import { planReveal } from '../../../shared/tournament/reveal.ts'
import type { Beat } from '../../../shared/tournament/reveal.ts'
import { searchTournaments } from '../../ledger/queries/history.ts'
import type { Row } from '../../ledger/rows.ts'
import { resultOf } from '../core/judging.ts'
import type { Referee } from '../core/referee.ts'
import type { TableRecord } from '../core/table-record.ts'
import { loadTables } from '../core/table-record.ts'
import { viewTournament } from '../tournament/tournament-view.ts'
import type { TournamentView } from '../tournament/tournament-view.ts'

export interface ScreenRound
  extends
    Pick<Row<'rounds'>, 'id' | 'number' | 'game' | 'edition' | 'rules' | 'timer' | 'masterId'>,
    Pick<Row<'tables'>, 'closedAt' | 'provisional'> {
  hasBegun: boolean
  /** Null until the round has begun, and so are the players' keys. */
  setup: Setup | null
  seats: (SeatOptions & { playerId: number; hasHandedIn: boolean })[]
}

/** All that the big screen is told. Of an open round, that is nothing that anyone wrote. */
export interface ScreenView extends Pick<TournamentView, 'id' | 'name' | 'goal' | 'players' | 'standings'> {
  isProvisional: boolean
  round: ScreenRound
  /** The round closed last, which is still being shown while the game master sets up the next. */
  reveal: { round: ScreenRound; beats: Beat[] } | null
  /** Lets the screen move on when another tournament is started. */
  newestId: number
}

function viewScreenRound({ round, table, seats, sheets }: TableRecord): ScreenRound {
  const { id, number, game, edition, rules, timer, masterId } = round
  const { closedAt, provisional } = table
  const hasBegun = timer.state !== 'ready' || sheets.length > 0 || closedAt !== null
  return {
    ...{ id, number, game, edition, rules, timer, masterId, closedAt, provisional, hasBegun },
    setup: hasBegun ? table.setup : null,
    seats: seats
      .filter(({ playing }) => playing)
      .map(({ playerId, options }) => ({
        ...(hasBegun && { key: options.key, side: options.side }),
        playerId,
        hasHandedIn: sheets.some((sheet) => sheet.playerId === playerId && sheet.status !== 'failed'),
      })),
  }
}

export function viewScreen(referee: Referee, tournamentId: number): ScreenView {
  const { id, name, goal, players, standings, rounds } = viewTournament(referee, tournamentId)
  const latest = rounds.at(-1)
  if (!latest) throw new Error(`Tournament ${id} has no round`)
  const closed = rounds.slice(-2).findLast(({ closedAt }) => closedAt !== null)
  const record = closed && loadTables(referee, closed.id)[0]
  const [newestId = id] = searchTournaments(referee.store, '', 0, 1)
  return {
    ...{ id, name, goal, players, standings },
    isProvisional: rounds.some(({ provisional }) => provisional),
    round: viewScreenRound(loadTables(referee, latest.id)[0]!),
    reveal: record?.table.result
      ? { round: viewScreenRound(record), beats: planReveal(resultOf(referee, record)) }
      : null,
    newestId: newestId,
  }
}
