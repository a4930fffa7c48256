import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loadTables, playersAt } from '../../../../src/main/referee/core/table-record.ts'
import { boardWords } from '../../../../src/main/referee/games/boggle/board-words.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { ownMissed } from '../../../../src/main/referee/phones/own-result.ts'
import { report } from '../../../../src/main/referee/reports/reports.ts'
import { movePlayer } from '../../../../src/main/referee/room/moves.ts'
import { closeReadyTables, viewRoom } from '../../../../src/main/referee/room/room-view.ts'
import { settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { closeTable } from '../../../../src/main/referee/table/tables.ts'
import { changeEntrant, joinLate } from '../../../../src/main/referee/tournament/players.ts'
import { runTimer } from '../../../../src/main/referee/tournament/rounds.ts'
import { english } from '../../../../src/shared/messages/words.ts'
import { oneTable } from '../../../../src/shared/tournament/arrangement.ts'
import { handInReadings } from '../../../support/readings.ts'
import { board, openTestReferee, retraceAt, tournamentOn } from '../../../support/referee.ts'
import { readPdf } from '../../reports/support.ts'

/** North and East at one table, South and West at the other, on one board. */
function twoTables(arrangement = {}, wanted = {}) {
  const referee = openTestReferee()
  const game = tournamentOn(referee, {
    players: 'North, East, South, West',
    arrangement: { ...oneTable, tableSize: 2, seating: 'keep', sharedBoard: true, ...arrangement },
    ...wanted,
  })
  const [first, second] = viewRoom(referee, game.roundId).tables.map(({ id }) => id)
  setBoard(referee, first, board)
  const notices: string[] = []
  referee.events.on('event', (event) => event.kind === 'notice' && notices.push(english.say(event.message)))
  return { referee, ...game, first, second, notices }
}

test.each(['open', 'closed'])(
  'a doubt at a table that is %s is asked once a teammate elsewhere has the word',
  (state) => {
    const teams = { North: 'Owls', East: 'Foxes', South: 'Owls', West: 'Foxes' }
    const { referee, first, second, type, idOf, view, roundId } = twoTables({}, { teams })
    const questions = () => viewRoom(referee, roundId).tables[0].questions
    // Either word is worth a point to North.
    handInReadings(referee, first, idOf('North'), [{ seat: 0.6, star: 0.399 }])
    type(first, { East: 'told' })
    if (state === 'closed') closeTable(referee, first)
    expect(questions()).toBe(0)
    type(second, { South: 'star' })
    expect([questions(), view().rounds[0].provisional]).toEqual([1, state === 'closed'])
    retraceAt(referee, second, 'undo')
    expect([questions(), view().rounds[0].provisional]).toEqual([0, false])

    type(second, { South: 'star', West: 'plant' })
    settleEntries(referee, first, [{ id: viewTable(referee, first).questions[0], text: 'star' }])
    closeReadyTables(referee, roundId)
    expect(view().teams.map(({ name, total }) => [name, total])).toEqual([
      ['Foxes', 3],
      ['Owls', 1],
    ])
  },
)

test('with one board for all, the window, phones and feedback never call a find of another table unfound', async () => {
  const { referee, first, second, type, idOf, roundId, tournamentId } = twoTables()
  type(first, { North: 'told', East: 'seat' })
  type(second, { South: 'told', West: 'seat' })
  closeReadyTables(referee, roundId)
  const onPhone = () => ownMissed(referee, tournamentId, idOf('North'))
  const found = await onPhone()
  expect(found).toHaveLength(6)
  type(second, { South: found.join(' ') })
  const { pages } = await readPdf(await report(referee, roundId, { kind: 'round-feedback', paper: 'a4' }))
  const suggested = [
    ...(await onPhone()),
    ...boardWords(referee, first)!.missed.map(({ word }) => word),
    ...pages[0].text
      .toLowerCase()
      .split('for next time')[1]
      .match(/\w+(?= \()/g)!,
  ]
  expect(suggested.filter((word) => found.includes(word))).toEqual([])
})

test('a leaver’s opponent joins another table before play, and later wins no place alone', () => {
  const before = twoTables()
  changeEntrant(before.referee, before.tournamentId, before.idOf('East'), { playing: false })
  expect(viewRoom(before.referee, before.roundId).tables.map(({ playerIds }) => playerIds.length)).toEqual([
    3,
  ])

  const { referee, first, second, type, idOf, view, roundId, tournamentId, notices } = twoTables({
    ranking: 'places',
  })
  runTimer(referee, roundId, 'start')
  changeEntrant(referee, tournamentId, idOf('East'), { playing: false })
  expect(notices).toEqual(['North has no opponent at table 1, and earns no place there.'])
  type(first, { North: 'strikeout' })
  type(second, { South: 'planet', West: 'star' })
  closeReadyTables(referee, roundId)
  const places = view().standings.rows.map(({ playerId, places }) => [playerId, places!.total])
  expect(places.slice(0, 3)).toEqual([
    [idOf('South'), 2],
    [idOf('West'), 1],
    [idOf('North'), 0],
  ])
})

test('a move, or an opponent with no sheet, that leaves a player alone is told', () => {
  const moved = twoTables()
  movePlayer(moved.referee, moved.roundId, { playerId: moved.idOf('East'), tableId: moved.second })
  const closed = twoTables()
  closed.type(closed.first, { North: 'star' })
  closeTable(closed.referee, closed.first)
  for (const { notices } of [moved, closed])
    expect(notices).toEqual([expect.stringContaining('North has no opponent')])
})

test('teammates who fit a table sit together, whoever comes or goes', () => {
  const referee = openTestReferee()
  const sizes = fc.array(fc.integer({ min: 2, max: 4 }), { minLength: 2, maxLength: 5 })
  fc.assert(
    fc.property(sizes, fc.array(fc.nat(), { maxLength: 3 }), (sizes, moves) => {
      const members = sizes.flatMap((size, team) =>
        Array.from({ length: size }, (_, at) => [`P${team}${at}`, `Team ${team}`]),
      )
      const { tournamentId, roundId, view } = tournamentOn(referee, {
        players: members.map(([name]) => name),
        teams: Object.fromEntries(members),
        arrangement: { ...oneTable, tableSize: 4, seating: 'teams' },
      })
      for (const [turn, move] of moves.entries()) {
        const playing = view().players.filter((player) => player.playing)
        if (move % 3 === 0 || playing.length < 4) joinLate(referee, tournamentId, `Late ${turn}`)
        else changeEntrant(referee, tournamentId, playing[move % playing.length].id, { playing: false })
      }
      const seats = loadTables(referee, roundId).flatMap((record, table) =>
        playersAt(record).map(({ team }) => ({ team, table })),
      )
      for (const team of Map.groupBy(seats, ({ team }) => team).values())
        if (team.length <= 4) expect(new Set(team.map(({ table }) => table)).size).toBe(1)
      for (const table of Map.groupBy(seats, ({ table }) => table).values())
        expect(table.length).toBeGreaterThan(1)
    }),
    { seed: 1, numRuns: 12, endOnFailure: true },
  )
})
