import type { SeatingMethod } from './arrangement.ts'
import { avoidRepeats, balancedRounds, type Seating } from './new-opponents.ts'
import { interim, type Interim } from '../interim.ts'
import { message } from '../messages/message.ts'

export interface SeatingRequest {
  /** Best first. */
  playerIds: readonly number[]
  /** The most players at a table. */
  tableSize: number
  method: SeatingMethod
  /** The earlier rounds, oldest first. */
  history: readonly Seating[]
  teams?: ReadonlyMap<number, string>
  random: () => number
}

/** Sizes that differ by one at most. Nobody sits alone, even if a table must take one more. */
function tableSizes(players: number, tableSize: number): number[] {
  const tables = Math.max(1, Math.min(Math.ceil(players / tableSize), Math.floor(players / 2)))
  return Array.from({ length: tables }, (_, table) => Math.floor((players + tables - 1 - table) / tables))
}

export const largestTable = (players: number, tableSize: number | null): number =>
  tableSize ? tableSizes(players, tableSize)[0]! : players

/** "30 players: 6 tables of 4 and 2 tables of 3." */
export function describeTables(players: number, tableSize: number): Interim {
  const bySize = [...Map.groupBy(tableSizes(players, tableSize), (size) => size)]
  const tables = bySize.map(([size, { length }]) => message('tournament.tablesOf', { count: length, size }))
  return interim(message('tournament.playersAtTables', { count: players, tables }))
}

function deal(playerIds: readonly number[], tableSize: number): Seating {
  const left = [...playerIds]
  return tableSizes(left.length, tableSize).map((size) => left.splice(0, size))
}

export function shuffled<Player>(players: readonly Player[], random: () => number): Player[] {
  return players
    .map((id) => ({ id, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ id }) => id)
}

/** Seats just these players, with as few moves as make the right number of even tables. Tables keep their order. */
export function evenOut(
  seating: Seating,
  playerIds: readonly number[],
  tableSize: number,
  leastTables = 1,
): Seating {
  const wanted = Math.max(tableSizes(playerIds.length, tableSize).length, leastTables)
  const present = seating.map((table) => table.filter((id) => playerIds.includes(id)))
  const tables = Array.from({ length: wanted }, (_, index) => present[index] ?? [])
  const bySize = (): Seating => tables.toSorted((a, b) => a.length - b.length)
  const seated = new Set(tables.flat())
  for (const id of playerIds) if (!seated.has(id)) bySize()[0]!.push(id)
  for (let sorted = bySize(); sorted.at(-1)!.length - sorted[0]!.length > 1; sorted = bySize())
    sorted[0]!.push(sorted.at(-1)!.pop()!)
  return tables
}

function byTeam({ playerIds, teams, tableSize }: SeatingRequest): Seating {
  const groups = Map.groupBy(playerIds, (id) => teams?.get(id) ?? '')
  const inOrder = [...groups].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
  return deal(
    inOrder.flatMap(([, members]) => members),
    tableSize,
  )
}

/** Everyone exactly once, at tables whose sizes differ by one at most. */
export function seatPlayers(request: SeatingRequest): Seating {
  const { playerIds, tableSize, method, history, random } = request
  const last = history.at(-1)
  if (method === 'teams') return byTeam(request)
  if (method === 'keep') return last ? evenOut(last, playerIds, tableSize) : deal(playerIds, tableSize)
  const drawn = deal(shuffled(playerIds, random), tableSize)
  if (method === 'random') return drawn
  if (method === 'standings' && last)
    return avoidRepeats([deal(playerIds, tableSize)], request, { keepNear: true })
  return avoidRepeats([...balancedRounds(history[0] ?? [], drawn), drawn], request)
}
