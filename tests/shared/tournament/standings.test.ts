import { describe, expect, it } from 'vitest'
import { nextMaster } from '../../../src/shared/tournament/rotation.ts'
import { computeStandings } from '../../../src/shared/tournament/standings.ts'
import { millisecondsLeft, nextTimer } from '../../../src/shared/tournament/timer.ts'

const race = { kind: 'race', target: 50 } as const

describe('a race', () => {
  it('goes to the highest total past the target, not the first player in the list', () => {
    const { winners, decidedAfter } = computeStandings(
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
    expect(computeStandings(race, [1, 2, 3], [tied])).toMatchObject({ winners: [], tieBreak: true })
    expect(computeStandings(race, [1, 2, 3], [tied, { 1: 1, 2: 1, 3: 3 }])).toMatchObject({
      winners: [3],
      tieBreak: false,
    })
  })

  it('leaves out rounds played after the finish', () => {
    const { rows, winners } = computeStandings(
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
    expect(computeStandings(race, [1], [null, { 1: 60 }]).winners).toEqual([])
  })

  it('ranks negative totals above a player who has not played, and lets ties share a rank', () => {
    const { rows } = computeStandings(race, [1, 2, 3, 4], [{ 2: -8, 3: -4, 4: -4 }])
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
  expect(computeStandings(goal, [1, 2], [{ 1: 3, 2: 5 }]).winners).toEqual([])
  expect(
    computeStandings(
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
