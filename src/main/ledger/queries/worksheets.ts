import type { Setup } from '../../../shared/round.ts'
import type { Row } from '../rows.ts'
import type { Store } from '../store.ts'

export const hasWorksheets = (store: Store): boolean =>
  store.query('SELECT 1 FROM rounds WHERE isWorksheet LIMIT 1').length > 0

export type WorksheetRound = Pick<Row<'rounds'>, 'id' | 'tournamentId' | 'number' | 'game'> & {
  name: string
  groupId: number | null
  group: string | null
  startedAt: number
  /** How many rounds its tournament has. */
  rounds: number
}

/** Newest first. */
export const worksheetRounds = (store: Store, most: number): WorksheetRound[] =>
  store.query(
    `SELECT rounds.id, tournamentId, number, game, tournaments.name, groupId, groups.name AS "group", startedAt,
       (SELECT count(*) FROM rounds AS own WHERE own.tournamentId = tournaments.id) AS rounds
     FROM rounds JOIN tournaments ON tournaments.id = tournamentId LEFT JOIN groups ON groups.id = groupId
     WHERE isWorksheet ORDER BY rounds.id DESC LIMIT ?`,
    most,
  )

export interface PileCounts {
  players: number
  handedIn: number
  /** Sheets that wait for the reader, and those that wait for the teacher. */
  waiting: number
  troubled: number
}

export const pileCounts = (store: Store, roundId: number): PileCounts =>
  store.query<PileCounts>(
    `SELECT (SELECT count(*) FROM tables JOIN seats ON tables.id = tableId WHERE roundId = :roundId AND playing) AS players,
       count(DISTINCT playerId) AS handedIn,
       count(*) FILTER (WHERE status = 'waiting') AS waiting,
       count(*) FILTER (WHERE status IS NOT 'waiting' AND (status NOT NULL OR playerId IS NULL)) AS troubled
     FROM tables JOIN sheets ON tables.id = tableId LEFT JOIN jobs ON sheetId = sheets.id
     WHERE roundId = :roundId AND NOT removed`,
    { roundId },
  )[0]!

export interface WorksheetTable {
  tableId: number
  roundId: number
  number: number
  setup: Setup | null
}

const worksheetTable = 'tables.id AS tableId, roundId, rounds.number, setup'

/** Newest first, as is the next. */
export const worksheetTables = (store: Store): WorksheetTable[] =>
  store.query(
    `SELECT ${worksheetTable} FROM rounds JOIN tables ON rounds.id = roundId WHERE isWorksheet ORDER BY rounds.id DESC, tables.number`,
  )

/** Wherever the player with this code has a seat. */
export const seatsByCode = (
  store: Store,
  sheetCode: string,
): (WorksheetTable & { playerId: number; playing: boolean; isErased: boolean })[] =>
  store.query(
    `SELECT ${worksheetTable}, seats.playerId, seats.playing, isErased
     FROM entrants JOIN players ON players.id = entrants.playerId JOIN rounds USING (tournamentId)
       JOIN tables ON rounds.id = roundId JOIN seats ON tables.id = tableId AND seats.playerId = players.id
     WHERE sheetCode = ? ORDER BY rounds.id DESC`,
    sheetCode,
  )

/** The names of a round's players, by every code that has been printed for them in any tournament. */
export const sheetCodesIn = (store: Store, roundId: number): Record<string, string> =>
  Object.fromEntries(
    store
      .query<{ sheetCode: string; name: string }>(
        `SELECT sheetCode, name FROM tables JOIN seats ON tables.id = tableId
           JOIN entrants USING (playerId) JOIN players ON players.id = playerId
         WHERE roundId = ? AND seats.playing AND sheetCode NOT NULL`,
        roundId,
      )
      .map(({ sheetCode, name }) => [sheetCode, name]),
  )
