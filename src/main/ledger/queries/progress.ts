import type { Family } from '../../../shared/games/names.ts'
import type { LanguageName } from '../../../shared/languages/names.ts'
import type { Store } from '../store.ts'
import { realTournaments } from './records.ts'

export interface ClosedTable {
  id: number
  roundId: number
  tournamentId: number
  tournament: string
  number: number
  language: LanguageName
  closedAt: number
  provisional: boolean
}

/** A group's closed tables at one game, or only those where a player had a seat, in the order that they closed. */
export const closedTablesOf = (
  store: Store,
  groupId: number | null,
  family: Family,
  playerId: number | null = null,
): ClosedTable[] =>
  store.query(
    `SELECT tables.id, roundId, tournamentId, name AS tournament, rounds.number, language, closedAt, provisional
     FROM tournaments JOIN rounds ON tournaments.id = tournamentId JOIN tables ON rounds.id = roundId
     WHERE groupId IS :groupId AND family = :family AND closedAt IS NOT NULL AND tournaments.id IN (${realTournaments})
       AND (:playerId IS NULL OR tables.id IN (SELECT tableId FROM seats WHERE playerId = :playerId))
     ORDER BY closedAt, tables.id`,
    { groupId, family, playerId },
  )
