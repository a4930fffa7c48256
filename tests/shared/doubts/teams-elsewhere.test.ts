import fc from 'fast-check'
import { expect, test } from 'vitest'
import { weighDoubts } from '../../../src/shared/doubts/doubts.ts'
import { teamFindsAsRead } from '../../../src/shared/doubts/teams-elsewhere.ts'
import { makeLexicon } from '../../../src/shared/games/boggle/lexicon.ts'
import { judgeRound } from '../../../src/shared/games/judge.ts'
import { gameOf } from '../../../src/shared/games/registry.ts'
import { resolveRules } from '../../../src/shared/rules.ts'
import { computeTeamStandings } from '../../../src/shared/tournament/teams.ts'

const words = ['son', 'sin', 'ten', 'net', 'line']
const vocabulary = { ...makeLexicon(words), isOffensive: () => false }

test.each([
  [{ game: 'boggle', board: 'tesa/rnil/dosp/emat' }, words],
  [
    { game: 'key-number', board: '8534/3125/6498/2607', key: 28 },
    ['(3+1)*(5+2)', '8*3+4', '5*4+8', '8*5-3*4'],
  ],
])('a doubt is asked about exactly when it moves what the standings count: %j', (fields, pool) => {
  const setup = gameOf(fields).parseSetup(fields)
  const tableOf = (first, ...lists) => ({
    ...{ setup, rules: resolveRules(setup.game) },
    players: lists.map((list, at) => ({
      ...{ id: first + at, name: `Player ${first + at}`, team: ['Reds', 'Blues'][at] },
      entries: list.map((entry, place) => ({
        id: 10 * (first + at) + place,
        ...(entry.text ? entry : { text: entry }),
      })),
    })),
  })
  const list = fc.subarray(pool)
  let teamsAlone = 0
  fc.assert(
    fc.property(
      fc.shuffledSubarray(pool, { minLength: 2, maxLength: 2 }),
      list,
      list,
      list,
      (guesses, rival, ...lists) => {
        const other = tableOf(2, ...lists)
        const [one, two] = guesses.map((text) => {
          const results = [tableOf(0, [text], rival), other].map((round) => judgeRound(round, vocabulary))
          const teams = computeTeamStandings(
            [],
            [{ counts: true, tables: results.map(({ teams }) => ({ dice: '', teams })) }],
          )
          return {
            players: String(results[0].players.map(({ score }) => score)),
            teams: String(teams.map(({ name, total }) => name + total).sort()),
          }
        })
        const candidates = guesses.map((text, at) => ({ text, chance: 0.6 - 0.2 * at, ink: 0.3 }))
        const readings = new Map([
          [0, { text: guesses[0], alternatives: [guesses[1]], confidence: 0.6, sure: false, candidates }],
        ])
        const here = tableOf(0, [{ text: guesses[0], unsure: true, machineRead: true }], rival)
        const { ask } = weighDoubts(
          { ...here, teamsElsewhere: teamFindsAsRead(other, vocabulary) },
          vocabulary,
          {
            readings,
          },
        ).get(0)
        expect(ask).toBe(one.players !== two.players || one.teams !== two.teams)
        teamsAlone += Number(ask && one.players === two.players)
      },
    ),
    { seed: 1 },
  )
  expect(teamsAlone).toBeGreaterThan(0)
})
