import type { Row } from '../rows.ts'
import type { Store } from '../store.ts'

export const tournamentsOf = (store: Store, playerId: number): number[] =>
  store.all('entrants', { playerId }).map(({ tournamentId }) => tournamentId)

const isAtTable =
  'tableId IN (SELECT tables.id FROM rounds JOIN tables ON rounds.id = roundId WHERE tournamentId = ?)'

/** All of a tournament's seats, sheets or uploads. */
export const rowsAtTables = <T extends 'seats' | 'sheets' | 'uploads'>(
  store: Store,
  table: T,
  tournamentId: number,
): Row<T>[] => store.query(`SELECT * FROM ${table} WHERE ${isAtTable}`, tournamentId)

const inNoTournament = `id NOT IN (SELECT playerId FROM entrants)
  AND id NOT IN (SELECT playerId FROM seats)
  AND id NOT IN (SELECT playerId FROM sheets WHERE playerId IS NOT NULL)
  AND id NOT IN (SELECT masterId FROM rounds WHERE masterId IS NOT NULL)`

export const isInNoTournament = (store: Store, playerId: number): boolean =>
  store.query(`SELECT 1 FROM players WHERE id = ? AND ${inNoTournament}`, playerId).length > 0

/** Forgets those who are in no tournament and on no list, and gives their ids. It also serves backups of earlier formats. */
export function forgetIdlePlayers(store: Store): number[] {
  // A step that would enter a player again still needs their row, unless it brings that along.
  const entered = `SELECT value ->> '$.columns.playerId' AS playerId FROM steps, json_each(changes)
    WHERE instr(changes, '"entrants"') AND value ->> 'table' = 'entrants' AND playerId IS NOT NULL`
  const idle = store.query<Row<'players'>>(
    `SELECT * FROM players WHERE ${inNoTournament} AND id NOT IN (${entered})`,
  )
  const ids = idle.filter(({ rosterPlace, isGuest }) => !rosterPlace || isGuest).map(({ id }) => id)
  for (const id of ids) store.remove('players', id)
  return ids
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
