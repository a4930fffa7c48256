import fc from 'fast-check'
import { expect, test } from 'vitest'
import { builtInFile } from '../../../src/main/dictionary/built-in.ts'
import { openDictionary } from '../../../src/main/dictionary/dictionary.ts'
import { makeFeedback } from '../../../src/main/reports/feedback.ts'
import { mediumOf } from '../../../src/main/reports/layout/flow.ts'
import { missedAt } from '../../../src/main/reports/missed.ts'
import { makeRoundReport } from '../../../src/main/reports/round-report.ts'
import { makeTournamentReport } from '../../../src/main/reports/tournament-report.ts'
import { judgeRound } from '../../../src/shared/games/judge.ts'
import { gameOf } from '../../../src/shared/games/registry.ts'
import { pseudoLocale } from '../../../src/shared/messages/pseudo.ts'
import { resolveRules } from '../../../src/shared/rules.ts'
import { oneTable } from '../../../src/shared/tournament/arrangement.ts'
import { computeStandings, tableScores } from '../../../src/shared/tournament/standings.ts'
import { explain } from '../../../src/shared/verdicts/reason.ts'
import { namesOf } from '../../../src/shared/verdicts/verdict.ts'
import { readPdf } from './support.ts'

const words = { game: 'boggle', board: 'S P A R / T I N E / Qu O L D / E M U G' }
const sums = { game: 'key-number', board: '8534/3125/6498/2607', key: 28 }
const dictionaryFile = builtInFile('en-us')
const names = ['North', 'East', 'South', 'West']

/** A closed table of round 1. Null stands for no sheet. */
function tableOf(fields, lists: Record<string, string[] | null>, table = null) {
  const setup = gameOf(fields).parseSetup(fields)
  const rules = resolveRules(setup.game)
  const seats = Object.entries(lists).map(([name, list]) => {
    const id = names.indexOf(name)
    return { id, name, entries: (list ?? []).map((text, at) => ({ id: 100 * id + at, text })) }
  })
  const judged = judgeRound({ setup, rules, players: seats }, openDictionary(dictionaryFile)).players
  const players = judged.map((player) => ({
    ...{ ...player, seat: {}, absent: lists[player.name] === null },
    entries: player.entries.map((entry) => ({
      ...entry,
      explanation: explain(entry.reason, namesOf(judged)),
    })),
  }))
  return {
    ...{ number: 1, table, closedAt: 0, setup, rules, players, counts: true, teams: [], rulings: [] },
    judgedWith: { rulings: new Map(), dictionaryFile },
  }
}

function tournamentOf(round) {
  const goal = { kind: 'rounds', rounds: 1 }
  const scores = tableScores(round.players)
  const { rows } = computeStandings(
    goal,
    round.players.map(({ id }) => id),
    [{ tables: [{ scores }] }],
  )
  const standings = rows.map((row) => ({ ...row, name: names[row.playerId] }))
  return {
    name: 'Cup',
    goal,
    startedAt: 0,
    standings,
    teams: [],
    arrangement: oneTable,
    decidedAfter: 1,
    rounds: [round],
    openRounds: [],
  }
}

const onProgress = () => {}
const read = async (making) => readPdf({ bytes: await making })

test.each([words, sums])(
  'what nobody found is nothing that another table found on the same dice: %j',
  (fields) => {
    const suggested = (tables) => missedAt(tables[0], tables).toLearn.map(({ text }) => text)
    const here = () => tableOf(fields, { North: [], East: [] }, 1)
    const all = suggested([here()])
    fc.assert(
      fc.property(fc.subarray(all, { minLength: 1 }), (found) => {
        const other = tableOf(fields, { South: found, West: found.slice(1) }, 2)
        expect(suggested([here(), other]).filter((text) => found.includes(text))).toEqual([])
        expect(suggested([here(), { ...other, number: 2 }])).toEqual(all)
      }),
      { seed: 1, numRuns: 5 },
    )
  },
)

test('a player with no sheet has no place and no feedback, unlike one with an empty sheet', async () => {
  const tournament = tournamentOf(tableOf(sums, { North: ['8*3+5'], East: [], South: null }))
  const medium = mediumOf({ paper: 'a4' })
  const feedback = await read(makeFeedback({ tournament, isOneRound: true, medium, onProgress }))
  expect(feedback.pages.map(({ text }) => text.split(' ')[0])).toEqual(['North', 'East'])
  const { text } = await read(makeRoundReport(tournament, medium, onProgress))
  expect(text).toMatch(/1 East .* 2 North .* Absent, with no sheet handed in: South\./)
})

test.each([
  [words, { North: ['planet', 'star', 'plart'], East: ['star', 'st'], South: null }],
  [sums, { North: ['8*3+4', '3+1*5+2=28'], East: ['8*3+5'], South: null }],
])('every report is in the words that it is given: %j', async (fields, lists) => {
  const tournament = tournamentOf(tableOf(fields, lists))
  const medium = mediumOf({ paper: 'a4', locale: pseudoLocale })
  const reports = [
    makeRoundReport(tournament, medium, onProgress),
    makeTournamentReport(tournament, medium, onProgress),
    makeFeedback({ tournament, isOneRound: false, medium, onProgress }),
  ]
  for (const { text } of await Promise.all(reports.map(read))) {
    expect(text).toContain('«Påågéé 1')
    expect(text).not.toMatch(/\b(?:the|of|is|with|points?|round|player)\b|\{\{|\[object/i)
  }
})
