// A round owns its terms, and whatever rests on a step goes with it.
import { expect, it } from 'vitest'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { retrace } from '../../../../src/main/referee/history/retrace.ts'
import { listSteps } from '../../../../src/main/referee/history/step-view.ts'
import { renamePlayer } from '../../../../src/main/referee/players/identity.ts'
import { setTeams } from '../../../../src/main/referee/room/teams.ts'
import { rule } from '../../../../src/main/referee/rulings/rulings.ts'
import { settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import { endReveal } from '../../../../src/main/referee/table/reveal.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { changeEntrant, joinLate } from '../../../../src/main/referee/tournament/players.ts'
import { cancelRound, reseat, startRound } from '../../../../src/main/referee/tournament/rounds.ts'
import { changeSettings } from '../../../../src/main/referee/tournament/tournaments.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { oneTable } from '../../../../src/shared/tournament/arrangement.ts'
import {
  board,
  entryOf,
  nameOfStep,
  openTestReferee,
  retraceIn,
  scoresOf,
  tournamentOn,
} from '../../../support/referee.ts'

function afterOneRound(wanted = {}) {
  const referee = openTestReferee()
  const game = tournamentOn(referee, wanted)
  game.play({ North: 'planet', East: 'told' })
  const { tournamentId } = game
  return {
    ...{ referee, game, tournamentId },
    latestStep: () => listSteps(referee, tournamentId).steps[0],
    seated: (tableId) => viewTable(referee, tableId).seats.map(({ name }) => name),
  }
}

function twoTables(wanted = {}) {
  const referee = openTestReferee()
  const arrangement = { ...oneTable, tableSize: 2, seating: 'keep', ...wanted.arrangement }
  const game = tournamentOn(referee, { players: 'North, East, South, West', ...wanted, arrangement })
  const [first, second] = game.view().rounds[0].tables.map(({ id }) => id)
  for (const id of [first, second]) setBoard(referee, id, board)
  game.type(first, { North: 'plart planet', East: 'told' })
  game.type(second, { South: 'plart trinket', West: 'star' })
  return { referee, game, tournamentId: game.tournamentId, arrangement, first, second }
}

it.each([
  [
    'a penalty',
    ({ referee, tournamentId }) => changeSettings(referee, tournamentId, { options: { invalidPoints: -1 } }),
  ],
  [
    'a handicap',
    ({ referee, tournamentId, game }) =>
      changeEntrant(referee, tournamentId, game.idOf('North'), { minLength: 6 }),
  ],
  [
    'teams',
    ({ referee, tournamentId, game }) =>
      setTeams(
        referee,
        tournamentId,
        game.view().players.map(({ id }) => ({ playerId: id, team: 'Red' })),
      ),
  ],
])('offers to take a round back with %s that it began under, and plays the next without', (_, change) => {
  const played = afterOneRound()
  const { referee, game, tournamentId } = played
  change(played)
  const { id: stepId } = played.latestStep()
  startRound(referee, tournamentId)

  const asked = retrace(referee, tournamentId, { direction: 'undo', stepId })
  expect([asked.kind, asked.along.map(nameOfStep)]).toEqual(['ask', ['Start round 2 (round 2)']])
  expect(game.view().rounds).toHaveLength(2)
  retraceIn(referee, tournamentId, 'undo', stepId)
  expect(game.view().rounds).toHaveLength(1)
  expect(scoresOf(referee, game.play({ North: 'star plart told', East: 'told' }))).toEqual({
    North: 1,
    East: 0,
  })
})

it('says which rounds a change of settings reaches', () => {
  const { referee, tournamentId } = afterOneRound()
  expect(english.say(changeSettings(referee, tournamentId, { options: { minLength: 5 } }))).toMatch(/round 2/)
})

it('leaves no ruling in force once two on one word are taken back, in either order', () => {
  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    const { referee, tournamentId, first, second } = twoTables()
    const steps = [
      [first, 'allow'],
      [second, 'refuse'],
    ].map(([tableId, decision]) => {
      rule(referee, tableId, { entryId: entryOf(referee, tableId, 'plart').id, decision, scope: 'round' })
      return listSteps(referee, tournamentId).steps[0].id
    })
    for (const at of order) retraceIn(referee, tournamentId, 'undo', steps[at])
    expect([referee.store.all('rulings'), entryOf(referee, first, 'plart').verdict]).toEqual([
      [],
      'not-a-word',
    ])
  }
})

it('takes back a joining under a name that was given up, and then the renaming', () => {
  const { referee, game, tournamentId } = afterOneRound()
  renamePlayer(referee, game.idOf('North'), { name: 'Nora', tournamentId })
  joinLate(referee, tournamentId, 'North')
  expect([1, 2].map(() => retraceIn(referee, tournamentId, 'undo'))).toEqual([
    'North joins',
    'Rename North to Nora',
  ])
  expect(referee.store.all('players').map(({ name }) => name)).toEqual(['North', 'East'])
})

it('gives a player who joined between rounds their seat again after undo and redo', () => {
  const { referee, tournamentId, seated } = afterOneRound()
  joinLate(referee, tournamentId, 'Eve')
  const { tableId } = startRound(referee, tournamentId)
  for (const direction of ['undo', 'undo', 'redo', 'redo']) retraceIn(referee, tournamentId, direction)
  expect(seated(tableId)).toEqual(['North', 'East', 'Eve'])
})

it('keeps an earlier round’s boards apart after a switch to one board for all', () => {
  const { referee, tournamentId, arrangement, first, second } = twoTables()
  for (const id of [first, second]) closeTable(referee, id)
  changeSettings(referee, tournamentId, { arrangement: { ...arrangement, sharedBoard: true } })
  setBoard(referee, first, board.replace('K', 'B'), true)
  expect(scoresOf(referee, second)).toEqual({ South: 5, West: 1 })
})

it('reseats a final after a correction, and cancels one that has not been played', () => {
  const { referee, game, tournamentId, first, second } = twoTables({
    goal: { kind: 'rounds', rounds: 1 },
    arrangement: { finalists: 2 },
  })
  for (const id of [first, second]) closeTable(referee, id)
  const final = startRound(referee, tournamentId)
  const finalists = () =>
    viewTable(referee, final.tableId)
      .seats.map(({ name }) => name)
      .sort()
  expect(finalists()).toEqual(['North', 'South'])
  settleEntries(referee, first, [{ id: entryOf(referee, first, 'told').id, text: 'strikeout' }])
  reseat(referee, final.roundId, 'keep')
  expect(finalists()).toEqual(['East', 'South'])
  cancelRound(referee, final.roundId)
  expect(game.view().rounds).toHaveLength(1)
})

it('says at once which points a change moved in a closed round, lists them, and offers the way back', () => {
  const { referee, game, tournamentId, latestStep } = afterOneRound()
  endReveal(referee, game.tableId)
  const notices = []
  referee.events.on('event', (event) => event.kind === 'notice' && notices.push(event))
  settleEntries(referee, game.tableId, [{ id: entryOf(referee, game.tableId, 'told').id, text: 'planet' }])
  expect(notices.map(({ message }) => english.say(message))).toEqual([
    'Points moved in round 1, which is closed: North −3, East −1.',
  ])
  expect(latestStep().moved).toMatchObject([
    { name: 'North', points: -3 },
    { name: 'East', points: -1 },
  ])
  retrace(referee, tournamentId, notices[0].reverse)
  expect(game.totals()).toEqual({ North: 3, East: 1 })
  expect(english.say(notices[1].message)).toMatch(/North \+3, East \+1/)
})

it('says who was moved when tables are evened out', () => {
  const referee = openTestReferee()
  const game = tournamentOn(referee, {
    players: 'A, B, C, D, E',
    arrangement: { ...oneTable, tableSize: 4, seating: 'keep' },
  })
  const notices = []
  referee.events.on('event', (event) => event.kind === 'notice' && notices.push(english.say(event.message)))
  changeEntrant(referee, game.tournamentId, game.idOf('E'), { playing: false })
  expect(game.view().rounds[0].tables).toHaveLength(1)
  expect(notices).toEqual([expect.stringMatching(/\bD\b.*table 1/)])
})
