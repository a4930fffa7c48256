import { expect, it } from 'vitest'
import { recordOf } from '../../../../src/main/referee/archive/export.ts'
import { insertRecord } from '../../../../src/main/referee/archive/rows.ts'
import { noStep, write } from '../../../../src/main/referee/core/write.ts'
import { setBoard } from '../../../../src/main/referee/games/boggle/set-board.ts'
import { retrace } from '../../../../src/main/referee/history/retrace.ts'
import { listSteps } from '../../../../src/main/referee/history/step-view.ts'
import { settleEntries } from '../../../../src/main/referee/sheets/entries.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { addTable, closeTable } from '../../../../src/main/referee/table/tables.ts'
import { runTimer, startRound } from '../../../../src/main/referee/tournament/rounds.ts'
import {
  board,
  entryOf,
  nameOfStep,
  openTestReferee,
  retraceAt,
  scoresOf,
  tournamentOn,
} from '../../../support/referee.ts'
import { portrait } from '../../../support/story.ts'

/** North and East at one table, South and West at another, with the same dice. */
function twoTables() {
  const referee = openTestReferee()
  const game = tournamentOn(referee, { players: 'North, East, South, West' })
  const second = write(referee, noStep, () => {
    const tableId = addTable(referee, game.roundId, [])
    for (const { id } of referee.store.all('seats').slice(2)) referee.store.update('seats', id, { tableId })
    return tableId
  })
  const first = game.tableId
  for (const id of [first, second]) setBoard(referee, id, board)
  game.type(first, { North: 'planet star', East: 'star' })
  game.type(second, { South: 'planet', West: 'told' })
  return { referee, game, first, second }
}

it('strikes words out within a table, and counts the round once every table is closed', () => {
  const { referee, game, first, second } = twoTables()
  runTimer(referee, game.roundId, 'start')
  closeTable(referee, first)
  expect(game.view().rounds[0].closedAt).toBeNull()
  expect(viewTable(referee, second).round.timer.state).toBe('running')
  expect(startRound(referee, game.tournamentId).tableId).toBe(second)
  closeTable(referee, second)
  expect(game.totals()).toEqual({ North: 3, East: 0, South: 3, West: 1 })
  expect(viewTable(referee, second).round.timer).toEqual({ state: 'paused', left: 0 })
})

it('takes back a step at one table and leaves later ones at another', () => {
  const { referee, game, first, second } = twoTables()
  const typed = listSteps(referee, game.tournamentId).steps.find((step) =>
    nameOfStep(step).endsWith('table 1)'),
  )
  settleEntries(referee, second, [{ id: entryOf(referee, second, 'told').id, text: 'plant' }])
  expect(retrace(referee, game.tournamentId, { direction: 'undo', stepId: typed.id }).kind).toBe('done')
  expect([scoresOf(referee, first), scoresOf(referee, second)]).toEqual([
    { North: 4, East: 0 },
    { South: 3, West: 2 },
  ])
  retraceAt(referee, first, 'redo')
  expect(scoresOf(referee, first)).toEqual({ North: 3, East: 0 })
})

it('judges a table once for a change, and says which table changed', () => {
  const { referee, first, second } = twoTables()
  const changes = []
  referee.events.on('event', (event) => changes.push(event))
  const [one, two] = [first, second].map((id) => viewTable(referee, id).result)
  settleEntries(referee, second, [{ id: entryOf(referee, second, 'told').id, text: 'plant' }])
  expect(changes).toMatchObject([{ kind: 'changed', tableIds: [second] }])
  expect(viewTable(referee, first).result).toBe(one)
  expect(viewTable(referee, second).result).not.toEqual(two)
})

it('exports and imports every table', () => {
  const { referee, game, first } = twoTables()
  closeTable(referee, first)
  const elsewhere = openTestReferee()
  tournamentOn(elsewhere)
  const id = write(elsewhere, noStep, () => insertRecord(elsewhere, recordOf(referee, game.tournamentId)))
  expect(portrait(elsewhere, id)).toEqual(portrait(referee, game.tournamentId))
  expect(portrait(elsewhere, id).rounds).toHaveLength(2)
})
