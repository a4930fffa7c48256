import type { Family } from '../../../shared/games/names.ts'
import type { Row } from '../rows.ts'
import { Store } from '../store.ts'

export const realTournaments = `SELECT id FROM tournaments WHERE uuid NOT LIKE 'sample-%'`

/** Newest first. `search` matches a tournament's name, its group's or a player's, whatever the case and accents. */
export const searchTournaments = (store: Store, search: string, skip: number, count: number): number[] =>
  store
    .query<{ id: number }>(
      `SELECT id FROM tournaments
       WHERE :search = '' OR isFoundBy(name, :search)
         OR groupId IN (SELECT id FROM groups WHERE isFoundBy(name, :search)) OR id IN (
         SELECT tournamentId FROM entrants WHERE playerId IN (SELECT id FROM players WHERE isFoundBy(name, :search)))
       ORDER BY startedAt DESC, id DESC LIMIT :count OFFSET :skip`,
      { search: search.trim(), skip, count },
    )
    .map(({ id }) => id)

export const entrantNames = (store: Store, tournamentId: number): { id: number; name: string }[] =>
  store.query(
    'SELECT playerId AS id, name FROM entrants JOIN players ON players.id = playerId WHERE tournamentId = ? ORDER BY entrants.id',
    tournamentId,
  )

/** Everyone who has played outside a group, with their latest tournament, most recent first and then clockwise. */
export const recentPlayers = (store: Store): { name: string; latest: number }[] =>
  store.query(
    `SELECT name, max(tournamentId) AS latest, max(entrants.id) AS place
     FROM entrants JOIN players ON players.id = playerId
     WHERE groupId IS NULL AND NOT isErased AND tournamentId IN (${realTournaments})
     GROUP BY playerId ORDER BY latest DESC, place`,
  )

/** The sample game never counts as the latest. */
export const latestTournamentId = (store: Store): number | undefined =>
  store.query<{ id: number }>(`${realTournaments} ORDER BY startedAt DESC, id DESC LIMIT 1`)[0]?.id

/** A group's tournaments, or only one player's, newest first. The sample game is nobody's history. */
export const playedTournaments = (
  store: Store,
  groupId: number | null,
  playerId: number | null = null,
): Row<'tournaments'>[] =>
  store.query(
    `SELECT * FROM tournaments WHERE groupId IS :groupId AND id IN (${realTournaments})
     AND (:playerId IS NULL OR id IN (SELECT tournamentId FROM entrants WHERE playerId = :playerId))
     ORDER BY startedAt DESC, id DESC`,
    { groupId, playerId },
  )

export interface PackedScores {
  /** When its tournament began. */
  startedAt: number
  provisional: boolean
  /** Still JSON, since parsing a season's is work for another thread. */
  json: string
}

/** A group's closed tables at one game, in the order of play, from tournaments that began before a time. */
export const closedScores = (store: Store, groupId: number, family: Family, before: number): PackedScores[] =>
  store.query(
    `SELECT startedAt, provisional, scores AS json
     FROM tournaments JOIN rounds ON tournaments.id = tournamentId JOIN tables ON rounds.id = roundId
     WHERE groupId = ? AND family = ? AND startedAt < ? AND scores IS NOT NULL
       AND tournaments.id IN (${realTournaments})
     ORDER BY startedAt, tournaments.id, rounds.number, tables.number`,
    groupId,
    family,
    before,
  )

/** All that a player ever wrote, longest first. `most` is its bytes, and so the most letters that it has on the dice: Ä is AE. */
export const longestWritten = (
  store: Store,
  playerId: number,
): { tableId: number; word: string; most: number }[] =>
  store.query(
    `SELECT tableId, lower(text) AS word, octet_length(text) AS most FROM sheets CROSS JOIN entries ON sheetId = sheets.id
     WHERE playerId = ? AND NOT removed ORDER BY most DESC, tableId DESC`,
    playerId,
  )
