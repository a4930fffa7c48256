import { rowsAtTables } from '../../ledger/queries/players.ts'
import type { Columns, TableName } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'

/** From the id of each player who is replaced to that of the one who takes their place. */
export type Replacements = ReadonlyMap<number, number>

/** Rows, verdicts and reasons all hold a player's id under one of these keys. */
const idKeys = new Set(['playerId', 'masterId', 'firstToFinish', 'player'])
const listKeys = new Set(['players', 'sharedWith'])
const scoreKeys = new Set(['scores', 'tally'])

export function withPlayersReplaced<Stored>(stored: Stored, replacements: Replacements): Stored {
  const to = (id: number): number => replacements.get(id) ?? id
  return JSON.parse(JSON.stringify(stored), (key, value: unknown) => {
    if (idKeys.has(key) && typeof value === 'number') return to(value)
    if (listKeys.has(key) && Array.isArray(value))
      return value.map((each: number | { id: number }) =>
        typeof each === 'number' ? to(each) : { ...each, id: to(each.id) },
      )
    if (scoreKeys.has(key) && value)
      return Object.fromEntries(Object.entries(value).map(([id, score]) => [to(Number(id)), score]))
    return value
  })
}

/** Part of a step: puts other players in the place of some of a tournament's. Its verdicts follow, unchanged. */
export function replacePlayers({ store }: Referee, tournamentId: number, replacements: Replacements): void {
  function follow<T extends TableName>(table: T, id: number, columns: Partial<Columns[T]>): void {
    const replaced = withPlayersReplaced(columns, replacements)
    if (JSON.stringify(replaced) !== JSON.stringify(columns)) store.update(table, id, replaced)
  }

  for (const { id, playerId } of store.all('entrants', { tournamentId })) follow('entrants', id, { playerId })
  for (const { id, masterId } of store.all('rounds', { tournamentId })) follow('rounds', id, { masterId })
  const seats = rowsAtTables(store, 'seats', tournamentId).filter(({ playerId }) =>
    replacements.has(playerId),
  )
  for (const { id, playerId } of seats) follow('seats', id, { playerId })
  for (const id of new Set(seats.map(({ tableId }) => tableId)))
    follow('tables', id, { setup: store.get('tables', id).setup })
  for (const { id, playerId } of rowsAtTables(store, 'uploads', tournamentId))
    follow('uploads', id, { playerId })
  for (const { id, playerId } of rowsAtTables(store, 'sheets', tournamentId)) {
    follow('sheets', id, { playerId })
    const page = store.find('pages', { id })
    if (page) follow('pages', id, { queries: page.queries })
  }
}
