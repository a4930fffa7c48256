import fc from 'fast-check'
import { expect, it } from 'vitest'
import { recordOf } from '../../../../src/main/referee/archive/export.ts'
import { insertRecord } from '../../../../src/main/referee/archive/rows.ts'
import { weighTable } from '../../../../src/main/referee/core/judging.ts'
import { problemOf } from '../../../../src/main/referee/core/trouble.ts'
import { noStep, write } from '../../../../src/main/referee/core/write.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { movePlayer, seatArrival, setSitting } from '../../../../src/main/referee/room/moves.ts'
import { closeReadyTables, viewRoom } from '../../../../src/main/referee/room/room-view.ts'
import { renameTeam } from '../../../../src/main/referee/room/teams.ts'
import { viewScreen } from '../../../../src/main/referee/screen/screen-view.ts'
import { settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { changeEntrant, joinLate } from '../../../../src/main/referee/tournament/players.ts'
import { reseat, runTimer, startRound } from '../../../../src/main/referee/tournament/rounds.ts'
import { viewTournament } from '../../../../src/main/referee/tournament/tournament-view.ts'
import { changeSettings } from '../../../../src/main/referee/tournament/tournaments.ts'
import { oneTable } from '../../../../src/shared/tournament/arrangement.ts'
import {
  board,
  openTestReferee,
  retraceAt,
  retraceIn,
  scoresOf,
  tournamentOn,
} from '../../../support/referee.ts'

const namesTo = (count: number) => Array.from({ length: count }, (_, index) => `Pupil ${index + 1}`)

function roomOf(count: number, arrangement = {}, wanted = {}) {
  const referee = openTestReferee()
  const game = tournamentOn(referee, {
    players: namesTo(count),
    arrangement: { ...oneTable, tableSize: 4, seating: 'keep', ...arrangement },
    ...wanted,
  })
  const tables = (roundId = game.roundId) => viewRoom(referee, roundId).tables
  const seating = (roundId?: number) => tables(roundId).map(({ playerIds }) => playerIds)
  const tableOf = (name: string) => tables().find(({ playerIds }) => playerIds.includes(game.idOf(name))).id
  const type = (lists: Record<string, string>) => {
    for (const [name, list] of Object.entries(lists)) game.type(tableOf(name), { [name]: list })
  }
  return {
    referee,
    ...game,
    tables,
    seating,
    tableOf,
    type,
    sizes: () => seating().map(({ length }) => length),
  }
}

it('evens out the tables that have not begun when people come and go, and leaves the others alone', () => {
  const { referee, tournamentId, idOf, seating, sizes, type } = roomOf(12)
  type({ 'Pupil 1': 'star' })
  const [begun] = seating()
  joinLate(referee, tournamentId, 'Late')
  expect(sizes()).toEqual([4, 3, 3, 3])
  for (const name of ['Pupil 5', 'Pupil 6', 'Pupil 7'])
    changeEntrant(referee, tournamentId, idOf(name), { playing: false })
  expect(sizes()).toEqual([4, 3, 3])
  changeEntrant(referee, tournamentId, idOf('Pupil 5'), { playing: true })
  expect(sizes().toSorted()).toEqual([3, 4, 4])
  expect(seating()[0]).toEqual(begun)
})

it('has everyone seated exactly once through any moves, and undoes them all', () => {
  const { referee, tournamentId, roundId, idOf, tables, seating, view } = roomOf(9)
  const start = seating()
  const place = fc.integer({ min: 1, max: 9 }).map((number) => idOf(`Pupil ${number}`))
  const actions = fc.oneof(
    fc.tuple(place, fc.nat(4)).map(
      ([playerId, at]) =>
        () =>
          movePlayer(referee, roundId, { playerId, tableId: tables()[at]?.id ?? null }),
    ),
    fc.tuple(place, place).map(
      ([playerId, swapWith]) =>
        () =>
          movePlayer(referee, roundId, { playerId, swapWith }),
    ),
    fc.tuple(place, fc.boolean()).map(
      ([playerId, playing]) =>
        () =>
          changeEntrant(referee, tournamentId, playerId, { playing }),
    ),
    fc.constantFrom('random', 'keep').map((method) => () => reseat(referee, roundId, method)),
  )
  fc.assert(
    fc.property(fc.array(actions, { maxLength: 6 }), (steps) => {
      for (const step of steps) {
        problemOf(step)
        const present = view().players.filter(({ playing }) => playing)
        expect(seating().flat().toSorted()).toEqual(present.map(({ id }) => id).toSorted())
      }
      while (retraceIn(referee, tournamentId, 'undo'));
      expect(seating()).toEqual(start)
    }),
    { numRuns: 25, seed: 1 },
  )
})

it('lets no correction at one table change the verdicts of another', () => {
  const { referee, tables, type } = roomOf(6, { tableSize: 2, sharedBoard: true })
  const words = ['star', 'seat', 'told', 'planet', 'plart', 'stone']
  setBoard(referee, tables()[0].id, board)
  type(
    Object.fromEntries(
      namesTo(6).map((name, index) => [name, words.slice(index % 3, 3 + (index % 4)).join(' ')]),
    ),
  )
  closeTable(referee, tables()[1].id)
  const judged = () => tables().map(({ id }) => weighTable(referee, id).result)
  fc.assert(
    fc.property(fc.nat(2), fc.nat(), fc.constantFrom(...words), (at, pick, text) => {
      const before = judged()
      const entries = before[at].players.flatMap((player) => player.entries)
      settleEntries(referee, tables()[at].id, [{ id: entries[pick % entries.length].id, text }])
      expect(judged().toSpliced(at, 1)).toEqual(before.toSpliced(at, 1))
      expect(tables().map(({ id }) => viewTable(referee, id).result)).toEqual(judged())
    }),
    { numRuns: 30, seed: 1 },
  )
})

it('sets a shared board at every table in one step, and says what each table waits for', () => {
  const { referee, roundId, tables, type } = roomOf(6, { tableSize: 2, sharedBoard: true })
  const stages = () => tables().map(({ stage }) => stage)
  setBoard(referee, tables()[1].id, board)
  expect(retraceAt(referee, tables()[2].id, 'undo')).toBe('Set the board (round 1)')
  expect(stages()).toEqual(['dice', 'dice', 'dice'])
  retraceAt(referee, tables()[0].id, 'redo')
  type({ 'Pupil 1': 'star', 'Pupil 2': 'seat', 'Pupil 3': 'told' })
  expect(stages()).toEqual(['closing', 'sheets', 'sheets'])
  closeReadyTables(referee, roundId)
  expect(stages()).toEqual(['closed', 'sheets', 'sheets'])
})

it('takes a player’s sheets along to another table, but never into or out of a closed one', () => {
  const { referee, roundId, idOf, tables, type } = roomOf(6, { tableSize: 3, sharedBoard: true })
  const [first, second] = tables().map(({ id }) => id)
  setBoard(referee, first, board)
  type({ 'Pupil 1': 'star planet', 'Pupil 4': 'star' })
  movePlayer(referee, roundId, { playerId: idOf('Pupil 1'), tableId: second })
  expect(scoresOf(referee, second)).toMatchObject({ 'Pupil 1': 3, 'Pupil 4': 0 })
  closeTable(referee, second)
  expect(() => movePlayer(referee, roundId, { playerId: idOf('Pupil 2'), tableId: second })).toThrow(
    'Table 2 is closed',
  )
})

it('counts a word once for a team, also across tables that share a board, and keeps its points through a new name', () => {
  const teams = {
    'Pupil 1': 'Reds',
    'Pupil 2': 'reds',
    'Pupil 3': 'Blues',
    'Pupil 4': 'Reds',
    'Pupil 5': 'Blues',
    'Pupil 6': 'Blues',
  }
  const { referee, tournamentId, tables, type, view, totals } = roomOf(
    6,
    { tableSize: 3, sharedBoard: true },
    { teams },
  )
  setBoard(referee, tables()[0].id, board)
  type({ 'Pupil 1': 'planet star', 'Pupil 2': 'planet', 'Pupil 3': 'star told', 'Pupil 4': 'planet plant' })
  for (const { id } of tables()) closeTable(referee, id)
  renameTeam(referee, tournamentId, 'Reds', 'Robins')
  expect(totals()).toMatchObject({ 'Pupil 1': 3, 'Pupil 2': 3, 'Pupil 3': 1, 'Pupil 4': 5 })
  expect(view().teams.map(({ name, total }) => [name, total])).toEqual([
    ['Robins', 5],
    ['Blues', 1],
  ])

  const elsewhere = openTestReferee()
  const id = write(elsewhere, noStep, () => insertRecord(elsewhere, recordOf(referee, tournamentId)))
  expect(viewTournament(elsewhere, id)).toMatchObject({
    teams: view().teams,
    arrangement: view().arrangement,
  })
})

it('seats the best at one table for a final, which names the winner', () => {
  const { referee, tournamentId, idOf, tables, seating, type, winners, play } = roomOf(
    6,
    { tableSize: 3, finalists: 2 },
    { goal: { kind: 'rounds', rounds: 1 } },
  )
  for (const { id } of tables()) setBoard(referee, id, board)
  type({ 'Pupil 1': 'strikeout', 'Pupil 2': 'star', 'Pupil 5': 'planet' })
  for (const { id } of tables()) closeTable(referee, id)
  expect(winners()).toEqual([])
  const { roundId } = startRound(referee, tournamentId)
  joinLate(referee, tournamentId, 'Late')
  expect(seating(roundId)).toEqual([[idOf('Pupil 1'), idOf('Pupil 5')]])
  play({ 'Pupil 1': 'star', 'Pupil 5': 'plant' })
  expect(winners()).toEqual(['Pupil 5'])
})

it('takes 200 players at several tables, and 40 at one', () => {
  const { referee, tournamentId, sizes } = roomOf(200)
  expect(sizes()).toEqual(Array(50).fill(4))
  expect(() => joinLate(referee, tournamentId, 'Late')).toThrow('200 players at most')
  expect(() => changeSettings(referee, tournamentId, { arrangement: oneTable })).toThrow(
    'Choose several tables',
  )
})

it('plays no reveal in a room, so that no table waits for its results', () => {
  const { referee, tournamentId, roundId, tables, type, view } = roomOf(4, {
    tableSize: 2,
    sharedBoard: true,
  })
  setBoard(referee, tables()[0].id, board)
  type({ 'Pupil 1': 'star', 'Pupil 2': 'seat', 'Pupil 3': 'plant' })
  closeReadyTables(referee, roundId)
  const reveals = () => view().rounds[0].tables.map(({ reveal }) => reveal)
  expect(reveals()).toEqual(['over', 'waiting'])
  expect(JSON.stringify(viewScreen(referee, tournamentId))).not.toMatch(/"(star|seat|plant)"/i)
  closeTable(referee, tables()[1].id)
  expect(reveals()).toEqual(['over', 'over'])
})

it.each([true, false])('shows shaken dice when the timer starts (one board for all: %s)', (sharedBoard) => {
  const { referee, tournamentId, roundId, tables } = roomOf(8, { sharedBoard })
  setBoard(referee, tables()[1].id, null)
  const shown = () => {
    const view = viewScreen(referee, tournamentId)
    return [view.round, ...view.tables].map(({ setup }) => setup !== null)
  }
  expect(shown()).toEqual([false, false, false])
  runTimer(referee, roundId, 'start')
  expect(shown()).toEqual([sharedBoard, sharedBoard, true])
})

it('seats someone who is back at an open table, and a latecomer in the smallest team', () => {
  const teams = { 'Pupil 1': 'Red', 'Pupil 2': 'Red', 'Pupil 3': 'Blue' }
  const { referee, tournamentId, roundId, idOf, tables, type, view } = roomOf(6, { tableSize: 3 }, { teams })
  const [first, second] = tables()
  setBoard(referee, first.id, board)
  type({ 'Pupil 1': 'star' })
  setSitting(referee, first.id, idOf('Pupil 2'), false)
  closeTable(referee, first.id)
  seatArrival(referee, roundId, idOf('Pupil 2'))
  expect(tables()[0].playerIds).toEqual([idOf('Pupil 1'), idOf('Pupil 3')])
  expect(
    tables()
      .slice(1)
      .flatMap(({ playerIds }) => playerIds)
      .sort(),
  ).toEqual([...second.playerIds, idOf('Pupil 2')].sort())
  joinLate(referee, tournamentId, 'Late')
  expect(view().players.at(-1).team).toBe('Blue')
})
