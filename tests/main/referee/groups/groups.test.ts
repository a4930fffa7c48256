import { expect, it } from 'vitest'
import { exportTournament } from '../../../../src/main/referee/archive/export.ts'
import { importTournament } from '../../../../src/main/referee/archive/import.ts'
import {
  deleteGroup,
  listGroups,
  moveTournament,
  previewMove,
  saveGroup,
} from '../../../../src/main/referee/groups/groups.ts'
import { leagueCsv, leagueOf } from '../../../../src/main/referee/groups/league.ts'
import { listPlayers } from '../../../../src/main/referee/records/player-record.ts'
import { settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import { joinLate, rememberedPlayers } from '../../../../src/main/referee/tournament/players.ts'
import { listTournaments } from '../../../../src/main/referee/records/tournament-list.ts'
import { entryOf, openTestReferee, tournamentOn } from '../../../support/referee.ts'
import { portrait } from '../../../support/story.ts'

const newGroup = (referee, name, joining) => saveGroup(referee, null, { name, joining, leavingIds: [] })
const rosters = (referee) =>
  Object.fromEntries(listGroups(referee).map(({ name, members }) => [name, members.map((each) => each.name)]))
const careers = (referee, groupId?) =>
  Object.fromEntries(listPlayers(referee, groupId).map((each) => [each.name, each.tournaments]))

it('keeps a pupil and a parent of one name apart, and starts from those who are there', () => {
  const referee = openTestReferee()
  tournamentOn(referee, { players: 'Bob, North' }).play({ Bob: 'star', North: 'seat' })
  const groupId = newGroup(referee, 'Class 4B', 'West, Bob, East')
  const [west, bob] = listGroups(referee)[0].members
  const lesson = tournamentOn(referee, { groupId, memberIds: [west.id, bob.id], players: 'South' })
  joinLate(referee, lesson.tournamentId, 'Late')
  lesson.play({ Bob: 'planet', West: 'star', South: 'star', Late: 'star' })

  expect(rosters(referee)).toEqual({ 'Class 4B': ['West', 'Bob', 'East', 'South', 'Late'] })
  expect(careers(referee, groupId)).toEqual({ Bob: 1, West: 1, South: 1, Late: 1, East: 0 })
  expect(careers(referee)).toEqual({ Bob: 1, North: 1 })
  expect(rememberedPlayers(referee).known).toEqual(['Bob', 'North'])
  expect(listTournaments(referee, 'class 4').tournaments.map(({ id }) => id)).toEqual([lesson.tournamentId])
})

it('saves a roster as a group, edits it, and changes nothing on a refusal', () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee, { newGroup: ' Club ' })
  game.play({ North: 'star', East: 'seat' })
  const { groupId } = game.view()
  expect(() => saveGroup(referee, groupId, { name: 'Club', joining: 'West\neast', leavingIds: [] })).toThrow(
    'two players called East',
  )
  saveGroup(referee, groupId, { name: 'Word club', joining: 'West', leavingIds: [game.idOf('North')] })
  expect(rosters(referee)).toEqual({ 'Word club': ['East', 'West'] })
  expect(careers(referee, groupId)).toEqual({ North: 1, East: 1, West: 0 })

  const crowd = Array.from({ length: 199 }, (_, index) => `Pupil ${index}`).join('\n')
  expect(() => saveGroup(referee, groupId, { name: 'Big', joining: crowd, leavingIds: [] })).toThrow(
    /200 players/,
  )
  expect(() => tournamentOn(referee, { newGroup: 'WORD CLUB' })).toThrow(/already a group called Word club/)
  expect(() => newGroup(referee, ' ', 'North')).toThrow('A group needs a name.')
  expect(rosters(referee)).toEqual({ 'Word club': ['East', 'West'] })
})

it('moves a tournament into a group, and deletes the group without merging anyone', () => {
  const referee = openTestReferee()
  tournamentOn(referee, { players: 'Bob, North' }).play({ Bob: 'star', North: 'seat' })
  const game = tournamentOn(referee, { players: 'Bob, East' })
  game.play({ Bob: 'star planet', East: 'star' })
  const before = portrait(referee, game.tournamentId)
  const groupId = newGroup(referee, 'Club', 'Bob, West')

  expect(previewMove(referee, game.tournamentId, groupId)).toEqual({ known: ['Bob'], added: ['East'] })
  moveTournament(referee, game.tournamentId, groupId)
  expect(portrait(referee, game.tournamentId)).toEqual(before)
  expect([careers(referee), careers(referee, groupId)]).toEqual([
    { Bob: 1, North: 1 },
    { Bob: 1, East: 1, West: 0 },
  ])

  deleteGroup(referee, groupId)
  expect(careers(referee)).toEqual({ Bob: 1, North: 1, 'Bob (Club)': 1, East: 1 })
  expect([game.totals(), referee.store.all('players').length]).toEqual([{ 'Bob (Club)': 3, East: 0 }, 4])
})

it('carries the group in an export', async () => {
  const [home, away] = [openTestReferee(), openTestReferee()]
  const game = tournamentOn(home, { newGroup: 'Club' })
  game.play({ North: 'star' })
  tournamentOn(away).play({ North: 'planet' })
  const groupId = newGroup(away, 'CLUB', 'East, West')
  await importTournament(away, (await exportTournament(home, game.tournamentId)).zip)
  expect(rosters(away)).toEqual({ CLUB: ['East', 'West', 'North'] })
  expect([careers(away, groupId).North, careers(away).North]).toEqual([1, 1])
})

it('counts a league over a span of days, through which a correction flows', async () => {
  const referee = openTestReferee()
  const groupId = newGroup(referee, 'Club', '')
  const playOn = (day, lists) => {
    const game = tournamentOn(referee, { groupId, players: ['North', '=East'] })
    referee.store.update('tournaments', game.tournamentId, { startedAt: new Date(day).getTime() })
    return game.play(lists)
  }
  playOn('2026-08-31T23:59', { North: 'star' })
  const tableId = playOn('2026-09-01T00:00', { North: 'star', '=East': 'planet' })
  playOn('2026-09-30T23:59', { North: 'star', '=East': 'told' })
  playOn('2026-10-01T00:00', { North: 'star' })
  tournamentOn(referee).play({ North: 'strikeout' })

  const september = { family: 'boggle', from: '2026-09-01', to: '2026-09-30' }
  const before = (await leagueOf(referee, groupId, september)).rows
  expect(before).toMatchObject([
    { name: '=East', rank: 1, leaguePoints: 16, played: 2, won: 2, scored: 4 },
    { name: 'North', rank: 2, leaguePoints: 7, played: 2, won: 1, scored: 2 },
  ])
  expect((await leagueOf(referee, groupId, { family: 'foggle' })).rows).toEqual([])
  await expect(leagueOf(referee, groupId, { ...september, to: '2026-01-01' })).rejects.toThrow(
    /before its first/,
  )

  settleEntries(referee, tableId, [{ id: entryOf(referee, tableId, 'star').id, text: 'trinket' }])
  const [first, second] = (await leagueOf(referee, groupId, september)).rows
  expect([first.name, first.rating > before[1].rating, second.rating < before[0].rating]).toEqual([
    'North',
    true,
    true,
  ])

  const { name, bytes } = await leagueCsv(referee, groupId, september, 'semicolon')
  expect(name).toBe('Club - Boggle league from 2026-09-01 to 2026-09-30.csv')
  expect(new TextDecoder().decode(bytes).split('\r\n')).toEqual([
    'rank;player;league_points;rounds;rounds_won;points_scored;rating;provisional',
    `1;North;16;2;2;6;${first.rating};false`,
    `2;"'=East";7;2;1;4;${second.rating};false`,
    '',
  ])
})

it('leaves a group’s list as it was when a tournament moves in and out again', () => {
  const referee = openTestReferee()
  const { tournamentId } = tournamentOn(referee, { players: 'Bob, East' })
  const groupId = newGroup(referee, 'Club', 'Bob, West')
  moveTournament(referee, tournamentId, groupId)
  moveTournament(referee, tournamentId, null)
  expect(rosters(referee)).toEqual({ Club: ['Bob', 'West'] })
})
