import fc from 'fast-check'
import { expect, it } from 'vitest'
import { dealTeams, newTeamName, smallestTeam } from '../../../src/shared/tournament/team-draw.ts'
import { seeded } from '../chance.ts'

it('deals everyone once into even teams, and keeps the names in use', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 200 }), fc.integer({ min: -1, max: 60 }), (players, count) => {
      const ids = Array.from({ length: players }, (_, id) => id)
      const dealt = dealTeams(ids, count, ['Team 14'], seeded(count))
      expect(dealt.map(([id]) => id).sort((a, b) => a - b)).toEqual(ids)
      const teams = Map.groupBy(dealt, ([, team]) => team)
      const sizes = [...teams.values()].map(({ length }) => length)
      expect(teams.size).toBe(Math.min(Math.max(count, 2), players))
      expect(teams.has('Team 14')).toBe(true)
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1)
    }),
    { seed: 1 },
  )
})

it('gives a new team a free name, and a newcomer the smallest team', () => {
  expect(newTeamName(['badgers'])).toBe('Bears')
  expect(smallestTeam(['Red', null, 'Red', 'Blue', 'Red', 'Blue'])).toBe('Blue')
  expect(smallestTeam([null, null])).toBeNull()
})
