import type { TeamsAtTable } from '../../../shared/tournament/teams.ts'
import type { Row } from '../rows.ts'
import type { Store } from '../store.ts'

export type EntryText = Pick<Row<'entries'>, 'id' | 'text' | 'state' | 'claim'>

/** A sheet's entries without their readings, which take longer to parse than a table takes to judge. */
export const textsOf = (store: Store, sheetId: number): EntryText[] =>
  store.query('SELECT id, text, state, claim FROM entries WHERE sheetId = ? ORDER BY position, id', sheetId)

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

export const hasTable = (store: Store, tableId: number): boolean =>
  store.query('SELECT id FROM tables WHERE id = ?', tableId).length > 0

export interface RoundSummary extends Pick<Row<'rounds'>, 'id' | 'number' | 'game' | 'masterId' | 'isFinal'> {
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
      'SELECT id, number, game, masterId, isFinal FROM rounds WHERE tournamentId = ? ORDER BY number',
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
    `SELECT roundId, setup AS dice, teams FROM rounds JOIN tables ON rounds.id = roundId
     WHERE tournamentId = ? AND teams IS NOT NULL ORDER BY tables.id`,
    tournamentId,
  )

/** Who sits where in a round, those who sit it out included. */
export const seatsIn = (store: Store, roundId: number): Row<'seats'>[] =>
  store.query(
    'SELECT seats.* FROM tables JOIN seats ON tables.id = tableId WHERE roundId = ? ORDER BY number, seats.id',
    roundId,
  )

export const photoSheetsOf = (store: Store, tournamentId: number): Row<'sheets'>[] =>
  store.query(
    `SELECT sheets.* FROM rounds JOIN tables ON rounds.id = roundId JOIN sheets ON tables.id = tableId
     WHERE tournamentId = ? AND photo IS NOT NULL AND NOT removed`,
    tournamentId,
  )

export function latestDecisionTime(store: Store): number {
  const [row] = store.query<{ latest: number | null }>(
    'SELECT max(madeAt) AS latest FROM (SELECT madeAt FROM rulings UNION ALL SELECT madeAt FROM houseWords)',
  )
  return row?.latest ?? 0
}

export type StepSummary = Omit<Row<'steps'>, 'changes'>

const step = 'id, tournamentId, roundId, tableId, label, undone'

/** The latest step that stands, in a tournament or at one of its tables. */
export const lastStep = (
  store: Store,
  tournamentId: number | null,
  tableId?: number,
): StepSummary | undefined =>
  store.query<StepSummary>(
    `SELECT ${step} FROM steps WHERE tournamentId IS :tournamentId AND undone = 0
     AND (:tableId IS NULL OR coalesce(tableId, :tableId) = :tableId) ORDER BY id DESC LIMIT 1`,
    { tournamentId, tableId: tableId ?? null },
  )[0]

/** Oldest first. */
export const undoneSteps = (store: Store, tournamentId: number | null): StepSummary[] =>
  store.query(`SELECT ${step} FROM steps WHERE tournamentId IS ? AND undone = 1 ORDER BY id`, tournamentId)
