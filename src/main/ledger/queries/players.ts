import type { Row } from '../rows.ts'
import type { Store } from '../store.ts'

/** A joining that was undone has left no row, but Redo still needs its player. */
const undoneJoins = `SELECT steps.id AS stepId, value ->> '$.columns.playerId' AS playerId FROM steps, json_each(changes)
  WHERE undone = 1 AND value ->> 'table' = 'entrants' AND playerId IS NOT NULL`

/** Every tournament with a row or an undo step that names this player. */
export const tournamentsNaming = (store: Store, playerId: number): number[] =>
  store
    .query<{ tournamentId: number }>(
      `SELECT tournamentId FROM entrants WHERE playerId = :playerId
       UNION SELECT tournamentId FROM (${undoneJoins}) JOIN steps ON steps.id = stepId WHERE playerId = :playerId
       UNION SELECT tournamentId FROM sheets JOIN tables ON tables.id = tableId JOIN rounds ON rounds.id = roundId
         WHERE playerId = :playerId`,
      { playerId },
    )
    .map(({ tournamentId }) => tournamentId)

/** The seats and sheets of these players in a tournament, and the sheets about which a question may name anyone. */
export function seatsAndSheetsOf(
  store: Store,
  tournamentId: number,
  playerIds: number[],
): { seats: Row<'seats'>[]; sheets: Row<'sheets'>[] } {
  const isHere =
    'tableId IN (SELECT tables.id FROM rounds JOIN tables ON rounds.id = roundId WHERE tournamentId = ?)'
  const isTheirs = 'playerId IN (SELECT value FROM json_each(?))'
  const parameters = [tournamentId, JSON.stringify(playerIds)]
  return {
    seats: store.query(`SELECT * FROM seats WHERE ${isHere} AND ${isTheirs}`, ...parameters),
    sheets: store.query(
      `SELECT * FROM sheets WHERE ${isHere} AND (${isTheirs} OR queries IS NOT NULL)`,
      ...parameters,
    ),
  }
}

/** Forgets those who are in no tournament and on no roster. It also serves a backup of format 1. */
export function forgetIdlePlayers(store: Store): void {
  const idle = store.query<Row<'players'>>(
    `SELECT * FROM players WHERE id NOT IN (SELECT playerId FROM entrants)
     AND id NOT IN (SELECT playerId FROM seats)
     AND id NOT IN (SELECT playerId FROM sheets WHERE playerId IS NOT NULL)
     AND id NOT IN (SELECT masterId FROM rounds WHERE masterId IS NOT NULL)
     AND id NOT IN (SELECT playerId FROM (${undoneJoins}))`,
  )
  for (const { id, rosterPlace } of idle) if (!rosterPlace) store.remove('players', id)
}

export const rosterOf = (store: Store, groupId: number): Row<'players'>[] =>
  store.query(
    'SELECT * FROM players WHERE groupId = ? AND rosterPlace IS NOT NULL ORDER BY rosterPlace',
    groupId,
  )

export const lastRosterPlace = (store: Store, groupId: number): number =>
  store.query<{ last: number | null }>(
    'SELECT max(rosterPlace) AS last FROM players WHERE groupId = ?',
    groupId,
  )[0]?.last ?? 0
