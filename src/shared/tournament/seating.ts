import { limits } from '../limits.ts'
import type { SeatingMethod } from './arrangement.ts'
import { avoidRepeats, balancedRounds, type Seating } from './new-opponents.ts'
import { message, type Message } from '../messages/message.ts'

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
export function describeTables(players: number, tableSize: number): Message {
  const bySize = [...Map.groupBy(tableSizes(players, tableSize), (size) => size)]
  const tables = bySize.map(([size, { length }]) => message('tournament.tablesOf', { count: length, size }))
  return message('tournament.playersAtTables', { count: players, tables })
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
export function evenOut(seating: Seating, playerIds: readonly number[], tableSize: number): Seating {
  const wanted = tableSizes(playerIds.length, tableSize).length
  const present = seating.map((table) => table.filter((id) => playerIds.includes(id)))
  const tables = Array.from({ length: wanted }, (_, index) => present[index] ?? [])
  const bySize = (): Seating => tables.toSorted((a, b) => a.length - b.length)
  const seated = new Set(tables.flat())
  for (const id of playerIds) if (!seated.has(id)) bySize()[0]!.push(id)
  for (let sorted = bySize(); sorted.at(-1)!.length - sorted[0]!.length > 1; sorted = bySize())
    sorted[0]!.push(sorted.at(-1)!.pop()!)
  return tables
}

const emptiest = (tables: Seating): number[] | undefined => tables.toSorted((a, b) => a.length - b.length)[0]

/** Whoever is alone at a table joins the emptiest other one, even if it is full. Tables keep their places, so one may be left empty. */
export function withoutLonePlayers(seating: Seating): Seating {
  const tables = seating.map((table) => [...table])
  for (const table of tables) {
    const other = emptiest(tables.filter((each) => each !== table && each.length > 0))
    if (table.length !== 1 || !other) continue
    if (other.length < limits.players) other.push(table.pop()!)
    else table.push(other.pop()!)
  }
  return tables
}

/** A team that fits a table sits whole, even if that takes more tables. A larger one is dealt to as few as hold it. */
function byTeam({ playerIds, teams, tableSize }: SeatingRequest): Seating {
  const parties = [...Map.groupBy(playerIds, (id) => teams?.get(id) ?? id)]
    .sort(([a], [b]) => String(a).localeCompare(String(b), 'en', { numeric: true }))
    .flatMap(([, members]) => deal(members, tableSize))
    .sort((a, b) => b.length - a.length)
  const tables: Seating = tableSizes(playerIds.length, tableSize).map(() => [])
  for (const party of parties) {
    const table = emptiest(tables)!
    if (table.length === 0 || table.length + party.length <= tableSize) table.push(...party)
    else tables.push(party)
  }
  return withoutLonePlayers(tables).filter(({ length }) => length > 0)
}

/** Everyone exactly once, and nobody alone. Tables' sizes differ by one at most, unless that would part a team. */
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
