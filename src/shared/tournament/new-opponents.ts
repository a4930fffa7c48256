/** Player ids, a list for each table. */
export type Seating = number[][]

/** The irreducible polynomials of the fields with 4, 8, 16, 32 and 64 elements. */
const polynomials: Record<number, number> = { 4: 0b111, 8: 0b1011, 16: 0b10011, 32: 0b100101, 64: 0b1000011 }

/** `start + step × times` in the field with `order` elements, or modulo `order` where we know of none. */
function advance(start: number, step: number, times: number, order: number): number {
  const polynomial = polynomials[order]
  if (!polynomial) return (start + step * times) % order
  let sum = start
  for (let power = step, left = times; left > 0; left >>= 1) {
    if (left & 1) sum ^= power
    power = power * 2 >= order ? (power * 2) ^ polynomial : power * 2
  }
  return sum
}

const sizesOf = (seating: Seating): string =>
  String(seating.map(({ length }) => length).sort((a, b) => a - b))

/**
 * Seatings that share no pair with the first round or with each other: its parallel classes in an affine plane.
 * A search that looks one round ahead can leave a later round impossible, and these cannot. Each has the players and
 * the table sizes of `like`.
 */
export function balancedRounds(first: Seating, like: Seating): Seating[] {
  const order = first.length
  const places = first.flatMap((ids, table) =>
    ids.toSorted((a, b) => a - b).map((id, seat) => ({ id, table, seat })),
  )
  const playing = new Set(like.flat())
  if (places.length !== playing.size || places.some(({ id }) => !playing.has(id))) return []
  const grouped = (tableOf: (place: (typeof places)[number]) => number): Seating =>
    [...Map.groupBy(places, tableOf).values()].map((group) => group.map(({ id }) => id))
  const shifted = first
    .slice(1)
    .map((_, index) => grouped(({ table, seat }) => advance(table, index + 1, seat % order, order)))
  return [...shifted, grouped(({ seat }) => seat)].filter((seating) => sizesOf(seating) === sizesOf(like))
}

interface Meetings {
  history: readonly Seating[]
  teams?: ReadonlyMap<number, string>
  random: () => number
}

/** Teammates are kept apart where that costs no repeat. */
const teammateCost = 0.25
const swapsPerPlayer = 1500

/** What it costs to seat two of these players together, by their places in the list. Meeting again and again costs more each time. */
function pairCosts(playerIds: number[], { history, teams }: Meetings): Float64Array[] {
  const placeOf = new Map(playerIds.map((id, place) => [id, place]))
  const met = playerIds.map(() => new Float64Array(playerIds.length))
  for (const table of history.flat()) {
    const places = table.flatMap((id) => placeOf.get(id) ?? [])
    for (const a of places) for (const b of places) met[a]![b]!++
  }
  const areTeammates = (a: number, b: number): boolean =>
    teams?.has(playerIds[a]!) === true && teams.get(playerIds[a]!) === teams.get(playerIds[b]!)
  return met.map((row, a) =>
    row.map((times, b) => (a === b ? 0 : times ** 2 + (areTeammates(a, b) ? teammateCost : 0))),
  )
}

/**
 * Takes the best of some seatings of the same players, and swaps players by simulated annealing until the fewest meet
 * again. With `keepNear`, each also stays as close to their starting table as that allows.
 */
export function avoidRepeats(starts: Seating[], meetings: Meetings, { keepNear = false } = {}): Seating {
  const playerIds = starts[0]!.flat()
  const costs = pairCosts(playerIds, meetings)
  const costAt = (player: number, table: number[]): number =>
    table.reduce((sum, other) => sum + costs[player]![other]!, 0)
  const costOf = (seating: Seating): number =>
    seating.reduce((sum, table) => table.reduce((own, player) => own + costAt(player, table) / 2, sum), 0)
  const [tables = []] = starts
    .map((seating) => seating.map((table) => table.map((id) => playerIds.indexOf(id))))
    .sort((a, b) => costOf(a) - costOf(b))
  const seats = tables.flatMap((players, table) => players.map((_, seat) => ({ table, seat })))
  const homes = playerIds.map((_, player) => tables.findIndex((table) => table.includes(player)))
  // So small that no distance is worse than a repeat.
  const distanceCost = keepNear ? 0.2 / tables.length ** 2 : 0
  const distance = (player: number, table: number): number => distanceCost * (table - homes[player]!) ** 2

  const { random } = meetings
  const swaps = tables.length > 1 ? swapsPerPlayer * Math.max(playerIds.length, 40) : 0
  const [hot, cold] = [0.3, (distanceCost || teammateCost) / 10]
  let cost = costOf(tables)
  let best = { cost, tables: structuredClone(tables) }
  for (let swap = 0; swap < swaps && best.cost > 1e-9; swap++) {
    const from = seats[Math.floor(random() * seats.length)]!
    const to = seats[Math.floor(random() * seats.length)]!
    if (from.table === to.table) continue
    const [here, there] = [tables[from.table]!, tables[to.table]!]
    const [a, b] = [here[from.seat]!, there[to.seat]!]
    const before = costAt(a, here) + costAt(b, there) + distance(a, from.table) + distance(b, to.table)
    const after =
      costAt(a, there) + costAt(b, here) - 2 * costs[a]![b]! + distance(a, to.table) + distance(b, from.table)
    if (after > before && random() > Math.exp((before - after) / (hot * (cold / hot) ** (swap / swaps))))
      continue
    here[from.seat] = b
    there[to.seat] = a
    cost += after - before
    if (cost < best.cost - 1e-9) best = { cost, tables: tables.map((table) => [...table]) }
  }
  return best.tables.map((table) => table.map((player) => playerIds[player]!))
}
