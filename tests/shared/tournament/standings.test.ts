import { describe, expect, it } from 'vitest'
import { nextMaster } from '../../../src/shared/tournament/rotation.ts'
import {
  computeStandings,
  finalistsOf,
  isFinalDue,
  passedOver,
  roundCounts,
} from '../../../src/shared/tournament/standings.ts'
import { millisecondsLeft, nextTimer } from '../../../src/shared/tournament/timer.ts'

const atOneTable = (goal, playerIds, rounds) =>
  computeStandings(
    goal,
    playerIds,
    rounds.map((scores) => ({ tables: [{ scores }] })),
  )

const race = { kind: 'race', target: 50 } as const

describe('a race', () => {
  it('goes to the highest total past the target, not the first player in the list', () => {
    const { winners, decidedAfter } = atOneTable(
      race,
      [1, 2],
      [
        { 1: 40, 2: 30 },
        { 1: 11, 2: 25 },
      ],
    )
    expect({ winners, decidedAfter }).toEqual({ winners: [2], decidedAfter: 2 })
  })

  it('plays on after a tie for the lead, and a third player can still win', () => {
    const tied = { 1: 50, 2: 50, 3: 49 }
    expect(atOneTable(race, [1, 2, 3], [tied])).toMatchObject({ winners: [], tieBreak: true })
    expect(atOneTable(race, [1, 2, 3], [tied, { 1: 1, 2: 1, 3: 3 }])).toMatchObject({
      winners: [3],
      tieBreak: false,
    })
  })

  it('leaves out rounds played after the finish', () => {
    const { rows, winners } = atOneTable(
      race,
      [1, 2],
      [
        { 1: 50, 2: 0 },
        { 1: 0, 2: 70 },
      ],
    )
    expect(winners).toEqual([1])
    expect(rows[1]).toMatchObject({ total: 0, points: [0, 70], running: [0, 0] })
  })

  it('is not decided past a round that is open again', () => {
    expect(atOneTable(race, [1], [null, { 1: 60 }]).winners).toEqual([])
  })

  it('ranks negative totals above a player who has not played, and lets ties share a rank', () => {
    const { rows } = atOneTable(race, [1, 2, 3, 4], [{ 2: -8, 3: -4, 4: -4 }])
    expect(rows.map(({ playerId, rank }) => [playerId, rank])).toEqual([
      [3, 1],
      [4, 1],
      [2, 3],
      [1, 4],
    ])
  })
})

it('ends a fixed number of rounds in a shared win when the leaders are level', () => {
  const goal = { kind: 'rounds', rounds: 2 } as const
  expect(atOneTable(goal, [1, 2], [{ 1: 3, 2: 5 }]).winners).toEqual([])
  expect(
    atOneTable(
      goal,
      [1, 2],
      [
        { 1: 3, 2: 5 },
        { 1: 2, 2: 0 },
      ],
    ).winners,
  ).toEqual([1, 2])
})

it('passes the game master clockwise, past those who left', () => {
  const table = [1, 2, 3].map((playerId) => ({ playerId, playing: playerId !== 2 }))
  expect([null, 1, 2, 3].map((previous) => nextMaster(table, previous))).toEqual([1, 3, 3, 1])
})

it('stops the clock while paused', () => {
  const running = nextTimer({ state: 'ready' }, 'start', 180, 0)
  const paused = nextTimer(running, 'pause', 180, 60_000)
  const resumed = nextTimer(paused, 'start', 180, 500_000)
  expect(millisecondsLeft(resumed, 180, 510_000)).toBe(110_000)
  expect(millisecondsLeft(resumed, 180, 900_000)).toBe(0)
})

const roundOf = (...tables) => ({ tables: tables.map((scores) => ({ scores })) })
const oneRound = { kind: 'rounds', rounds: 1 }

it('counts places at the table, with points to break ties', () => {
  const rich = { 1: 30, 2: 25, 3: 25 }
  const poor = { 4: 6, 5: 2 }
  const { rows, winners } = computeStandings(oneRound, [1, 2, 3, 4, 5], [roundOf(rich, poor)], {
    ranking: 'places',
  })
  expect(rows.map(({ playerId, rank, places, total }) => [playerId, rank, places.total, total])).toEqual([
    [1, 1, 3, 30],
    [4, 2, 3, 6],
    [2, 3, 2, 25],
    [3, 3, 2, 25],
    [5, 5, 2, 2],
  ])
  expect(winners).toEqual([1])
  expect(computeStandings(oneRound, [1, 2, 3], [roundOf(rich, null)]).rows[0].total).toBe(0)
})

it('lets a final decide the top places, with the earlier standings to break its ties', () => {
  const first = roundOf({ 1: 9, 2: 8, 3: 7, 4: 7, 5: 1 })
  const after = (...later) => computeStandings(oneRound, [1, 2, 3, 4, 5], [first, ...later], { finalists: 3 })
  expect([isFinalDue(after()), after().winners]).toEqual([true, []])
  expect(finalistsOf(after(), () => true, 3)).toEqual([1, 2, 3, 4])
  expect(finalistsOf(after(), (id) => id !== 1, 3)).toEqual([2, 3, 4])
  expect(after({ ...roundOf(null), isFinal: true }).winners).toEqual([])

  const { rows, winners, decidedAfter } = after({ ...roundOf({ 1: -4, 2: 5, 3: 5, 4: 0 }), isFinal: true })
  expect(rows.map(({ playerId, total, final }) => [playerId, total, final])).toEqual([
    [2, 8, 5],
    [3, 7, 5],
    [4, 7, 0],
    [1, 9, -4],
    [5, 1, undefined],
  ])
  expect([winners, decidedAfter]).toEqual([[2], 2])
})

it('counts the rounds up to the goal and then one final, and no final before the goal', () => {
  const [plain, final] = [roundOf({ 1: 9, 2: 8 }), { ...roundOf({ 1: 1, 2: 2 }), isFinal: true }]
  const counting = (goal, rounds) => {
    const standings = computeStandings(goal, [1, 2], rounds, { finalists: 2 })
    return rounds.map(({ isFinal }, index) => roundCounts(standings, index, isFinal))
  }
  expect(counting(oneRound, [plain, plain])).toEqual([true, false])
  expect(counting(oneRound, [plain, plain, final, final])).toEqual([true, false, true, false])
  expect(counting(race, [plain, final])).toEqual([true, false])
})

it('names whoever a correction lifts above a finalist', () => {
  const rounds = [roundOf({ 1: 9, 2: 7, 3: 8, 4: 8, 5: 7 }), { ...roundOf({ 1: 1, 2: 2 }), isFinal: true }]
  const standings = computeStandings(oneRound, [1, 2, 3, 4, 5], rounds, { finalists: 2 })
  expect(passedOver(standings, (id) => id !== 4, [1, 2])).toEqual([3])
})
