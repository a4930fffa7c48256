import fc from 'fast-check'
import { expect, it } from 'vitest'
import { computeLeague } from '../../../src/shared/tournament/league.ts'
import { computeRatings } from '../../../src/shared/tournament/ratings.ts'
import { computeStandings, tableScores } from '../../../src/shared/tournament/standings.ts'
import { computeTeamStandings } from '../../../src/shared/tournament/teams.ts'

const score = fc.integer({ min: -4, max: 6 })
const table = fc.array(score, { minLength: 2, maxLength: 40, size: 'max' }).map((scores) => ({ ...scores }))
const byPlaces = (playerIds, tables) =>
  computeStandings(
    { kind: 'rounds', rounds: 1 },
    playerIds,
    [{ tables: tables.map((scores) => ({ scores })) }],
    { ranking: 'places' },
  )

it('rates newcomers in the order that they finish, ties and all', () => {
  fc.assert(
    fc.property(table, (scores) => {
      const ratings = [...computeRatings([scores])]
      const wrong = ratings.filter(([a, own]) =>
        ratings.some(([b, other]) => Math.sign(own - other) !== Math.sign(scores[a] - scores[b])),
      )
      expect(wrong).toEqual([])
    }),
    { seed: 1 },
  )
})

it('never rates a better finish lower, or lets a player be passed by one whom they beat', () => {
  fc.assert(
    fc.property(
      fc.array(table, { maxLength: 5 }),
      table,
      fc.integer({ min: 1, max: 9 }),
      (past, scores, more) => {
        const [before, after] = [computeRatings(past), computeRatings([...past, scores])]
        expect(computeRatings([...past, { ...scores, 0: scores[0] + more }]).get(0)).toBeGreaterThanOrEqual(
          after.get(0),
        )
        if (scores[0] > scores[1] && before.get(0) > before.get(1))
          expect(after.get(0)).toBeGreaterThanOrEqual(after.get(1))
      },
    ),
    { seed: 2 },
  )
})

it('ranks and rates a table as if whoever was absent had not been seated', () => {
  fc.assert(
    fc.property(table, (scores) => {
      const seats = Object.entries(scores).map(([id, score]) => ({ id: Number(id), score }))
      const counted = tableScores([...seats, { id: 99, score: 0, absent: true }])
      expect(counted).toEqual(scores)
      expect(computeRatings([counted]).has(99)).toBe(false)
      const { rows } = byPlaces([99, ...seats.map(({ id }) => id)], [counted])
      expect(rows.at(-1)).toMatchObject({ playerId: 99, rank: seats.length + 1, points: [null] })
    }),
    { seed: 3, numRuns: 30 },
  )
})

it('gives no place to a player with no opponent', () => {
  fc.assert(
    fc.property(table, score, (scores, alone) => {
      const tables = [scores, { 99: alone }]
      const { rows } = byPlaces([99, ...Object.keys(scores).map(Number)], tables)
      expect(rows.find(({ playerId }) => playerId === 99)).toMatchObject({
        total: alone,
        places: { points: [null] },
      })
      expect(computeLeague(tables)).toEqual(computeLeague([scores]))
    }),
    { seed: 4, numRuns: 30 },
  )
})

it('lists a team only if it has played or still has a player, and after those that have played', () => {
  const member = fc.record({
    team: fc.constantFrom('Reds', 'Blues', 'Owls', undefined),
    playing: fc.boolean(),
  })
  fc.assert(
    fc.property(fc.array(member), fc.option(score), (people, score) => {
      const members = people.map((each, id) => ({ ...each, id }))
      const teams = score === null ? [] : [{ name: 'Owls', score, bonus: 0, finds: [] }]
      const names = computeTeamStandings(members, [{ counts: true, tables: [{ dice: '', teams }] }]).map(
        ({ name }) => name,
      )
      const playing = members.filter(({ team, playing }) => team && playing).map(({ team }) => team)
      expect(names).toEqual([...new Set([...teams.map(({ name }) => name), ...playing])])
    }),
    { seed: 5 },
  )
})
