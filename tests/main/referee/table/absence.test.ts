import { expect, test } from 'vitest'
import { recordOf } from '../../../../src/main/referee/archive/export.ts'
import { insertRecord } from '../../../../src/main/referee/archive/rows.ts'
import { noStep, write } from '../../../../src/main/referee/core/write.ts'
import { leagueOf } from '../../../../src/main/referee/groups/league.ts'
import { historyOf } from '../../../../src/main/referee/records/player-record.ts'
import { report } from '../../../../src/main/referee/reports/reports.ts'
import { setTeams } from '../../../../src/main/referee/room/teams.ts'
import { handInNothing } from '../../../../src/main/referee/sheets/sheets.ts'
import { changeEntrant } from '../../../../src/main/referee/tournament/players.ts'
import { viewTournament } from '../../../../src/main/referee/tournament/tournament-view.ts'
import { openTestReferee, retraceAt, tournamentOn } from '../../../support/referee.ts'
import { readCsv, readPdf } from '../../reports/support.ts'

const pointsOf = ({ standings, players }) =>
  Object.fromEntries(
    standings.rows.map((row) => [players.find(({ id }) => id === row.playerId).name, row.points[0]]),
  )

function roundWithoutWest() {
  const referee = openTestReferee()
  const game = tournamentOn(referee, { players: 'North, East, South, West', newGroup: 'Class' })
  handInNothing(referee, game.tableId, game.idOf('South'))
  game.play({ North: 'planet', East: 'star' })
  return { referee, ...game }
}

test('no sheet is an absence in standings, ratings, records and reports, and an empty one is 0', async () => {
  const { referee, view, idOf, tournamentId, roundId } = roundWithoutWest()
  expect(pointsOf(view())).toEqual({ North: 3, East: 1, South: 0, West: null })
  const { rows } = await leagueOf(referee, view().groupId!, { family: 'boggle' })
  expect(rows.map(({ name, leaguePoints, rating }) => [name, leaguePoints, rating])).toEqual([
    ['North', 10, 1024],
    ['East', 6, 1000],
    ['South', 1, 976],
  ])
  expect(['South', 'West'].map((name) => historyOf(referee, idOf(name)).tournaments)).toEqual([1, 0])
  const feedback = await readPdf(await report(referee, roundId, { kind: 'round-feedback', paper: 'a4' }))
  expect(feedback.pages.map(({ text }) => text.split(' ')[0])).toEqual(['North', 'East', 'South'])
  const standings = readCsv(await report(referee, tournamentId, { kind: 'standings', separator: 'comma' }))
  expect(standings.map(({ round_1 }) => round_1)).toEqual(['3', '1', '0', ''])
})

test('a late sheet ends an absence, undo brings it back, and an export keeps it', () => {
  const { referee, view, type, tableId, tournamentId } = roundWithoutWest()
  type(tableId, { West: 'plant' })
  expect(pointsOf(view()).West).toBe(2)
  retraceAt(referee, tableId, 'undo')
  const other = openTestReferee()
  const imported = write(other, noStep, () => insertRecord(other, recordOf(referee, tournamentId)))
  expect([pointsOf(view()).West, pointsOf(viewTournament(other, imported)).West]).toEqual([null, null])
})

test('a team has no score where all of it was absent, and no place once its last player has left', () => {
  const referee = openTestReferee()
  const teams = { North: 'Owls', East: 'Foxes', South: 'Hares' }
  const game = tournamentOn(referee, { players: 'North, East, South', teams })
  game.play({ North: 'star', East: 'star' })
  expect(game.view().teams.at(-1)).toMatchObject({ name: 'Hares', rank: 3, points: [null] })

  const next = tournamentOn(referee, { players: 'North, East, South', teams })
  changeEntrant(referee, next.tournamentId, next.idOf('South'), { playing: false })
  setTeams(
    referee,
    next.tournamentId,
    ['North', 'East'].map((name) => ({ playerId: next.idOf(name), team: null })),
  )
  next.play({ North: 'star', East: 'planet' })
  expect(next.view().teams).toEqual([])
})
