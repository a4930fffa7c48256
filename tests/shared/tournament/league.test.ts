import { expect, it } from 'vitest'
import { computeLeague } from '../../../src/shared/tournament/league.ts'
import { computeRatings } from '../../../src/shared/tournament/ratings.ts'

const pointsAt = (scores) => computeLeague([scores]).map(({ leaguePoints }) => leaguePoints)

it('gives 10 down to 1 at a table of any size, and shares what level players earn', () => {
  expect(pointsAt({ 1: 9, 2: 5, 3: 0, 4: -4 })).toEqual([10, 7, 4, 1])
  expect(pointsAt({ 1: 9, 2: 5, 3: 0 })).toEqual([10, 6, 1])
  expect(pointsAt({ 1: 9, 2: 0, 3: 0, 4: 0 })).toEqual([10, 4, 4, 4])
  expect(pointsAt({ 1: 9 })).toEqual([])
})

it('breaks ties by rounds won, then by points scored', () => {
  const ranks = (tables) => computeLeague(tables).map(({ playerId, rank }) => [playerId, rank])
  expect(
    ranks([
      { 1: 40, 2: 50, 3: 2, 4: 1 },
      { 1: 2, 2: 0, 3: 1, 4: 3 },
      { 1: 0, 2: 1, 3: 2, 4: 3 },
    ]),
  ).toEqual([
    [4, 1],
    [2, 2],
    [1, 3],
    [3, 4],
  ])
  expect(
    ranks([
      { 1: 5, 2: 0 },
      { 3: 6, 4: 0 },
    ]),
  ).toEqual([
    [3, 1],
    [1, 2],
    [2, 3],
    [4, 3],
  ])
})

it('rates a win over a strong player above a win over a weak one, whatever the margin', () => {
  const ratings = computeRatings([
    ...Array(5).fill({ 1: 9, 2: 0 }),
    { 1: 0, 3: 1 },
    { 2: 0, 4: 50 },
    { 5: 3, 6: 3 },
  ])
  expect(ratings.get(3)).toBeGreaterThan(ratings.get(4))
  expect(ratings.get(1)).toBeGreaterThan(ratings.get(2))
  expect(ratings.get(5)).toBe(ratings.get(6))
})
