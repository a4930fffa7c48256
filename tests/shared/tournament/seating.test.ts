import fc from 'fast-check'
import { expect, it } from 'vitest'
import { seatingMethods } from '../../../src/shared/tournament/arrangement.ts'
import { evenOut, seatPlayers, withoutLonePlayers } from '../../../src/shared/tournament/seating.ts'
import { seeded } from '../chance.ts'

const idsTo = (count: number) => Array.from({ length: count }, (_, index) => 3 * index + 7)
const sorted = (ids: number[]) => ids.toSorted((a, b) => a - b)

function play(count: number, tableSize: number, methods: string[], seed = 1) {
  const random = seeded(seed)
  const history = []
  for (const method of methods)
    history.push(seatPlayers({ playerIds: idsTo(count), tableSize, method, history, random }))
  return history
}

const pairsIn = (history: number[][][]) =>
  history.flat().flatMap((table) => table.flatMap((a) => table.filter((b) => a < b).map((b) => `${a} ${b}`)))
const repeatsIn = (history: number[][][]) => pairsIn(history).length - new Set(pairsIn(history)).size

function expectFair(seating: number[][], playerIds: number[], tableSize: number) {
  const sizes = seating.map(({ length }) => length)
  expect(sorted(seating.flat())).toEqual(sorted(playerIds))
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1)
  expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.max(tableSize, 3))
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.min(2, playerIds.length))
}

it('seats everyone exactly once, at even tables, whoever comes and goes', () => {
  const round = fc.record({
    method: fc.constantFrom(...seatingMethods.filter((method) => method !== 'teams')),
    playerIds: fc.shuffledSubarray(idsTo(45), { minLength: 1 }),
  })
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 9 }),
      fc.array(round, { minLength: 1, maxLength: 3 }),
      fc.nat(),
      (tableSize, rounds, seed) => {
        const history = []
        const teams = new Map(idsTo(30).map((id) => [id, `Team ${id % 4}`]))
        for (const { method, playerIds } of rounds) {
          history.push(seatPlayers({ playerIds, tableSize, method, history, teams, random: seeded(seed) }))
          expectFair(history.at(-1), playerIds, tableSize)
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  )
})

it.each([
  [16, 4, 5],
  [9, 3, 4],
  [25, 5, 6],
  [28, 4, 7],
])('never repeats a pair among %i players at tables of %i in %i rounds', (count, tableSize, rounds) => {
  for (const seed of [1, 2, 3])
    expect(repeatsIn(play(count, tableSize, Array(rounds).fill('mix'), seed))).toBe(0)
})

it('has sixteen players meet everyone exactly once in five rounds, however the first was seated', () => {
  const pairs = pairsIn(play(16, 4, ['random', 'mix', 'mix', 'mix', 'mix']))
  expect([pairs.length, new Set(pairs).size]).toEqual([120, 120])
})

it('seats by the standings, and moves people only to avoid a repeat', () => {
  const playerIds = idsTo(16)
  const columns = [0, 1, 2, 3].map((table) => playerIds.filter((_, place) => place % 4 === table))
  const seat = (history) =>
    seatPlayers({ playerIds, tableSize: 4, method: 'standings', history, random: seeded(1) })
  expect(seat([columns]).flat()).toEqual(playerIds)

  const history = play(40, 4, ['random', 'standings', 'standings'])
  expect(repeatsIn(history)).toBe(0)
  expect(Math.max(...history[1][0])).toBeLessThan(idsTo(40)[12])
})

it('keeps teammates together or apart', () => {
  const playerIds = idsTo(16)
  const teams = new Map(playerIds.map((id) => [id, `Team ${id % 4}`]))
  const teamsAt = (method) =>
    seatPlayers({ playerIds, tableSize: 4, method, history: [], teams, random: seeded(1) }).map(
      (table) => new Set(table.map((id) => teams.get(id))).size,
    )
  expect([teamsAt('teams'), teamsAt('mix')]).toEqual([
    [1, 1, 1, 1],
    [4, 4, 4, 4],
  ])
})

it('seats each team that fits at one table, and nobody alone', () => {
  const teamOfEach = fc.array(fc.option(fc.constantFrom(...'ABCDEFG')), {
    minLength: 2,
    maxLength: 30,
    size: 'max',
  })
  fc.assert(
    fc.property(teamOfEach, fc.integer({ min: 2, max: 8 }), (names, tableSize) => {
      const playerIds = idsTo(names.length)
      const teams = new Map(playerIds.flatMap((id, at) => (names[at] ? [[id, names[at]]] : [])))
      const seating = seatPlayers({
        playerIds,
        tableSize,
        method: 'teams',
        history: [],
        teams,
        random: seeded(1),
      })
      expect(sorted(seating.flat())).toEqual(playerIds)
      expect(seating.filter(({ length }) => length < 2 || length > Math.max(tableSize, 3) + 1)).toEqual([])
      for (const members of Map.groupBy(teams.keys(), (id) => teams.get(id)).values())
        if (members.length <= tableSize)
          expect(seating.filter((table) => members.some((id) => table.includes(id)))).toHaveLength(1)
    }),
    { seed: 1, numRuns: 300 },
  )
})

it('finds a table for whoever is left alone, and moves nobody else', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(4), { minLength: 2, maxLength: 8 }), (sizes) => {
      const seating = sizes.map((size, table) => idsTo(size).map((id) => 100 * table + id))
      fc.pre(seating.flat().length > 1)
      const after = withoutLonePlayers(seating)
      expect(sorted(after.flat())).toEqual(seating.flat())
      expect(after.filter(({ length }) => length === 1)).toEqual([])
      seating.forEach(
        (table, at) => table.length > 1 && expect(after[at].slice(0, table.length)).toEqual(table),
      )
    }),
    { seed: 1 },
  )
})

it('moves as few as it can when people leave and arrive', () => {
  const seating = [
    [1, 2, 3, 4],
    [5, 6, 7, 8],
  ]
  expect(evenOut(seating, [1, 2, 3, 4, 5, 6], 4)).toEqual([
    [1, 2, 3],
    [5, 6, 4],
  ])
  expect(evenOut(seating, [1, 2, 3, 4, 5, 6, 7, 9], 4)).toEqual([
    [1, 2, 3, 4],
    [5, 6, 7, 9],
  ])
})
