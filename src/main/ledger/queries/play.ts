import type { TeamsAtTable } from '../../../shared/tournament/teams.ts'
import type { Row } from '../rows.ts'
import type { Store } from '../store.ts'

export type EntryText = Pick<Row<'entries'>, 'id' | 'text' | 'state' | 'claim' | 'meant' | 'markUnclear'>

/** A sheet's entries without their readings, which take longer to parse than a table takes to judge. */
export const textsOf = (store: Store, sheetId: number): EntryText[] =>
  store.query(
    'SELECT id, text, state, claim, meant, markUnclear FROM entries WHERE sheetId = ? ORDER BY position, id',
    sheetId,
  )

export type SeatRecord = Row<'seats'> & { name: string }

export const seatsAt = (store: Store, tableId: number): SeatRecord[] =>
  store.query(
    'SELECT seats.*, name FROM seats JOIN players ON players.id = playerId WHERE tableId = ? ORDER BY seats.id',
    tableId,
  )

/** A table without its verdicts. */
export type TableSummary = Pick<
  Row<'tables'>,
  'id' | 'roundId' | 'number' | 'closedAt' | 'scores' | 'provisional' | 'reveal' | 'checkEverything'
>

const summary = 'tables.id, roundId, tables.number, closedAt, scores, provisional, reveal, checkEverything'

export const tablesOf = (store: Store, roundId: number): TableSummary[] =>
  store.query(`SELECT ${summary} FROM tables WHERE roundId = ? ORDER BY number`, roundId)

export const tableSummary = (store: Store, tableId: number): TableSummary | undefined =>
  store.query<TableSummary>(`SELECT ${summary} FROM tables WHERE id = ?`, tableId)[0]

export const hasTable = (store: Store, tableId: number): boolean => tableSummary(store, tableId) !== undefined

export interface RoundSummary extends Pick<
  Row<'rounds'>,
  'id' | 'number' | 'game' | 'masterId' | 'isFinal' | 'sharedBoard'
> {
  tables: TableSummary[]
  /** A round is closed when all its tables are. */
  closedAt: number | null
  provisional: boolean
}

export function roundsOf(store: Store, tournamentId: number): RoundSummary[] {
  const tablesByRound = Map.groupBy(
    store.query<TableSummary>(
      `SELECT ${summary} FROM rounds JOIN tables ON rounds.id = roundId WHERE tournamentId = ? ORDER BY tables.number`,
      tournamentId,
    ),
    ({ roundId }) => roundId,
  )
  return store
    .query<RoundSummary>(
      'SELECT id, number, game, masterId, isFinal, sharedBoard FROM rounds WHERE tournamentId = ? ORDER BY number',
      tournamentId,
    )
    .map((round) => {
      const tables = tablesByRound.get(round.id) ?? []
      const times = tables.flatMap(({ closedAt }) => closedAt ?? [])
      const isClosed = times.length === tables.length
      return {
        ...round,
        tables,
        closedAt: isClosed ? Math.max(...times) : null,
        provisional: tables.some(({ provisional }) => provisional),
      }
    })
}

/** The closed tables at which teams played. */
export const teamTablesOf = (store: Store, tournamentId: number): (TeamsAtTable & { roundId: number })[] =>
  store.query(
    `SELECT roundId, coalesce(setup -> 'board', setup -> 'grid') AS dice, teams
     FROM rounds JOIN tables ON rounds.id = roundId
     WHERE tournamentId = ? AND teams IS NOT NULL ORDER BY tables.id`,
    tournamentId,
  )

/** A round's tables at which teams play, or did until now. */
export const tablesWithTeams = (store: Store, roundId: number): number[] =>
  store
    .query<{ id: number }>(
      `SELECT id FROM tables WHERE roundId = ? AND (teamsElsewhere IS NOT NULL
         OR EXISTS (SELECT 1 FROM seats WHERE tableId = tables.id AND options ->> 'team' IS NOT NULL))
       ORDER BY number`,
      roundId,
    )
    .map(({ id }) => id)

/** Who sits where in a round, those who sit it out included. */
export const seatsIn = (store: Store, roundId: number): Row<'seats'>[] =>
  store.query(
    'SELECT seats.* FROM tables JOIN seats ON tables.id = tableId WHERE roundId = ? ORDER BY number, seats.id',
    roundId,
  )

/** The open tables whose scores are on show. */
export const revealedOpenTables = (store: Store): number[] =>
  store
    .query<{ id: number }>(`SELECT id FROM tables WHERE closedAt IS NULL AND reveal != 'waiting'`)
    .map(({ id }) => id)

/** Whether a round has a seat for someone who is not in its tournament. */
export const seatsStranger = (store: Store, tournamentId: number): boolean =>
  store.query(
    `SELECT 1 FROM rounds JOIN tables ON rounds.id = roundId JOIN seats ON tables.id = tableId
     WHERE tournamentId = :tournamentId
       AND playerId NOT IN (SELECT playerId FROM entrants WHERE tournamentId = :tournamentId) LIMIT 1`,
    { tournamentId },
  ).length > 0

export function latestDecisionTime(store: Store): number {
  const [row] = store.query<{ latest: number | null }>(
    'SELECT max(madeAt) AS latest FROM (SELECT madeAt FROM rulings UNION ALL SELECT madeAt FROM houseWords)',
  )
  return row?.latest ?? 0
}

export const roundAt = (store: Store, tableId: number): Row<'rounds'> =>
  store.get('rounds', tableSummary(store, tableId)?.roundId ?? 0)
