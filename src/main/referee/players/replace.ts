import { seatsAndSheetsOf } from '../../ledger/queries/players.ts'
import type { Columns, Row, TableName } from '../../ledger/rows.ts'
import type { Referee } from '../core/referee.ts'

/** From the id of each player who is replaced to that of the one who takes their place. */
export type Replacements = ReadonlyMap<number, number>

/** Rows, verdicts, reasons and undo steps all hold a player's id under one of these keys. */
const idKeys = new Set(['playerId', 'masterId', 'firstToFinish', 'player'])
const listKeys = new Set(['players', 'sharedWith'])

function withReplacements(json: string, replacements: Replacements): unknown {
  const to = (id: number): number => replacements.get(id) ?? id
  return JSON.parse(json, (key, value: unknown) => {
    if (idKeys.has(key) && typeof value === 'number') return to(value)
    if (listKeys.has(key) && Array.isArray(value))
      return value.map((each: number | { id: number }) =>
        typeof each === 'number' ? to(each) : { ...each, id: to(each.id) },
      )
    if (key === 'scores' && value)
      return Object.fromEntries(Object.entries(value).map(([id, score]) => [to(Number(id)), score]))
    return value
  })
}

/**
 * Puts other players in the place of some of a tournament's, in all that it stores. To be run in a `write`.
 * Nothing is judged again, so no result changes.
 */
export function replacePlayers({ store }: Referee, tournamentId: number, replacements: Replacements): void {
  if (replacements.size === 0) return
  function follow<T extends TableName>(table: T, { id, ...columns }: Row<T>): void {
    const json = JSON.stringify(columns)
    const replaced = withReplacements(json, replacements) as Partial<Columns[T]>
    if (JSON.stringify(replaced) !== json) store.update(table, id, replaced)
  }

  for (const entrant of store.all('entrants', { tournamentId })) follow('entrants', entrant)
  for (const round of store.all('rounds', { tournamentId })) follow('rounds', round)
  const { seats, sheets } = seatsAndSheetsOf(store, tournamentId, [...replacements.keys()])
  // Verdicts name only those at their table.
  for (const id of new Set(seats.map(({ tableId }) => tableId))) follow('tables', store.get('tables', id))
  for (const seat of seats) follow('seats', seat)
  for (const sheet of sheets) follow('sheets', sheet)
  for (const step of store.all('steps', { tournamentId })) {
    // Undoing a change to the former player's name or roster would now reach someone of another tournament.
    const changes = step.changes.filter(({ table, id }) => table !== 'players' || !replacements.has(id))
    if (changes.length === 0) store.remove('steps', step.id)
    else {
      if (changes.length < step.changes.length) store.update('steps', step.id, { changes })
      follow('steps', { ...step, changes })
    }
  }
}
