import { expect, test } from 'vitest'
import { setBoard } from '../../../src/main/referee/games/boggle/set-board.ts'
import { answerSheets, report, seatingPlan } from '../../../src/main/referee/reports/reports.ts'
import { viewTable } from '../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../src/main/referee/table/tables.ts'
import { startRound } from '../../../src/main/referee/tournament/rounds.ts'
import { oneTable } from '../../../src/shared/tournament/arrangement.ts'
import { board, openTestReferee, tournamentOn } from '../../support/referee.ts'
import { readCsv, readPdf } from './support.ts'

/** Two teams at a table each, for one round, and then a final of two that the runner-up wins. */
function playEvening() {
  const referee = openTestReferee()
  const game = tournamentOn(referee, {
    players: ['North', 'East', 'South', 'West'],
    teams: { North: 'Red', East: 'Blue', South: 'Red', West: 'Blue' },
    goal: { kind: 'rounds', rounds: 1 },
    arrangement: { ...oneTable, tableSize: 2, seating: 'teams', ranking: 'places', finalists: 2 },
  })
  function play(lists) {
    startRound(referee, game.tournamentId)
    return game
      .view()
      .rounds.at(-1)
      .tables.flatMap(({ id }) => {
        const names = viewTable(referee, id).seats.map(({ name }) => name)
        setBoard(referee, id, board)
        game.type(id, Object.fromEntries(names.map((name) => [name, lists[name]])))
        closeTable(referee, id)
        return names
      })
  }
  const seating = play({ North: 'strikeout star', South: 'star', East: 'trinket', West: 'plant zebra' })
  play({ North: 'star', East: 'planet' })
  const make = (kind, id = game.tournamentId) =>
    report(referee, id, { kind, paper: 'a4', separator: 'comma' })
  return { make, seating, roundId: game.roundId }
}

test('exports carry tables, teams, place points and the final', async () => {
  const { make } = playEvening()
  const standings = readCsv(await make('standings'))
  expect(Object.keys(standings[0]).join()).toBe(
    'rank,player,total,winner,provisional,round_1,place_points,final,team,team_rank,team_total',
  )
  expect(standings.map((row) => Object.values(row).join())).toEqual([
    '1,East,5,true,false,5,2,3,Blue,2,7',
    '2,North,12,false,false,12,2,1,Red,1,12',
    '3,West,2,false,false,2,1,,Blue,2,7',
    '4,South,1,false,false,1,1,,Red,1,12',
  ])
  const entries = readCsv(await make('entries'))
  expect(new Set(entries.map(({ round, table, final }) => [round, table, final].join()))).toEqual(
    new Set(['1,1,false', '1,2,false', '2,1,true']),
  )
  expect(entries.find(({ entry }) => entry === 'trinket').team).toBe('Blue')

  const results = JSON.parse(Buffer.from((await make('results')).bytes).toString())
  expect(results.teams).toEqual([
    { rank: 1, name: 'Red', total: 12, players: ['North', 'South'] },
    { rank: 2, name: 'Blue', total: 7, players: ['East', 'West'] },
  ])
  expect(results.standings[0]).toMatchObject({ player: 'East', team: 'Blue', placePoints: 2, final: 3 })
  expect(
    results.rounds.map(({ number, table, final, teams }) => [number, table, final, teams.length]),
  ).toEqual([
    [1, 1, false, 1],
    [1, 2, false, 1],
    [2, 1, true, 0],
  ])
})

test('reports show every table, and feedback comes in seating order', async () => {
  const { make, seating, roundId } = playEvening()
  const { text } = await readPdf(await make('report'))
  for (const line of ['East wins with 3 points in the final', '1 Red 12 12', 'Round 1, table 2', 'the final'])
    expect(text).toContain(line)

  const { pages } = await readPdf(await make('round-report', roundId))
  expect(pages.map((page) => /^Round 1, table (\d)/.exec(page.text)?.[1])).toEqual(['1', '2'])

  const feedback = (await readPdf(await make('feedback'))).pages.map((page) => page.text)
  expect(feedback.map((page) => page.split(' ')[0])).toEqual(seating)
  expect(feedback[seating.indexOf('North')]).toMatch(
    /You found 3 words You scored 12 points in 1 round, and 1 in the final\..*Your team, Red, has 12 points/,
  )
})

test('the seating and the answer sheets print table by table', async () => {
  const referee = openTestReferee()
  const players = Array.from({ length: 42 }, (_, index) => `Pupil ${index + 1}`)
  const game = tournamentOn(referee, { players, arrangement: { ...oneTable, tableSize: 4 } })
  const tables = game
    .view()
    .rounds[0].tables.map(({ id }) => viewTable(referee, id).seats.map(({ name }) => name))
  const [plan, index] = (await readPdf(await seatingPlan(referee, game.roundId, 'a4'))).pages
  expect(plan.text.match(/Pupil \d+/g).sort()).toEqual(players.toSorted())
  expect(index.text).toContain(
    `Pupil 7 ${tables.findIndex((names) => names.includes('Pupil 7')) + 1} Pupil 8`,
  )
  const { pages } = await readPdf(await answerSheets(referee, game.tournamentId, 'a4'))
  expect(pages.map(({ text }) => /Pupil \d+/.exec(text)[0])).toEqual(tables.flat())
})

test('feedback never tells a player whose words were all struck out that they scored nothing', async () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee)
  game.play({ North: 'star seat', East: 'star seat plant' })
  for (const [kind, id] of [
    ['feedback', game.tournamentId],
    ['round-feedback', game.roundId],
  ]) {
    const [north] = (await readPdf(await report(referee, id, { kind, paper: 'a4' }))).pages
    expect(north.text).toContain('You found 2 words What you found was right')
    expect(north.text).not.toContain('You scored')
  }
})
