import type { Row } from '../rows.ts'
import { Store } from '../store.ts'

const realTournaments = `SELECT id FROM tournaments WHERE uuid NOT LIKE 'sample-%'`

export const foldForSearch = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ß', 'ss')

/** Newest first. `search` matches a tournament's name or a player's, whatever the case and accents. */
export const searchTournaments = (store: Store, search: string, skip: number, count: number): number[] =>
  store
    .query<{ id: number }>(
      `SELECT id FROM tournaments
       WHERE :search = '' OR instr(fold(name), :search) OR id IN (
         SELECT tournamentId FROM entrants WHERE playerId IN (SELECT id FROM players WHERE instr(fold(name), :search)))
       ORDER BY startedAt DESC, id DESC LIMIT :count OFFSET :skip`,
      { search: foldForSearch(search), skip, count },
    )
    .map(({ id }) => id)

/** Everyone who has played, with their latest tournament, most recent first and then clockwise. */
export const recentPlayers = (store: Store): { name: string; latest: number }[] =>
  store.query(
    `SELECT name, max(tournamentId) AS latest, max(entrants.id) AS place
     FROM entrants JOIN players ON players.id = playerId
     WHERE tournamentId IN (${realTournaments})
     GROUP BY playerId ORDER BY latest DESC, place`,
  )

/** The sample game never counts as the latest. */
export const latestTournamentId = (store: Store): number | undefined =>
  store.query<{ id: number }>(`${realTournaments} ORDER BY startedAt DESC, id DESC LIMIT 1`)[0]?.id

/** One player's tournaments, or everyone's, newest first. The sample game is nobody's history. */
export const playedTournaments = (store: Store, playerId: number | null): Row<'tournaments'>[] =>
  store.query(
    `SELECT * FROM tournaments WHERE id IN (${realTournaments})
     AND (:playerId IS NULL OR id IN (SELECT tournamentId FROM entrants WHERE playerId = :playerId))
     ORDER BY startedAt DESC, id DESC`,
    { playerId },
  )

/** All that a player ever wrote, longest first. */
export const longestWritten = (store: Store, playerId: number): { tableId: number; word: string }[] =>
  store.query(
    `SELECT tableId, lower(text) AS word FROM sheets CROSS JOIN entries ON sheetId = sheets.id
     WHERE playerId = ? AND NOT removed ORDER BY length(text) DESC, tableId DESC`,
    playerId,
  )
