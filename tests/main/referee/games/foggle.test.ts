import { expect, it } from 'vitest'
import {
  chooseGame,
  rollKeys,
  setGrid,
  setSeat,
  setTargets,
} from '../../../../src/main/referee/games/foggle/setup.ts'
import { missedOf, reachOf } from '../../../../src/main/referee/games/foggle/solutions.ts'
import { setSitting } from '../../../../src/main/referee/room/seating.ts'
import { viewTable } from '../../../../src/main/referee/table/table-view.ts'
import { changeEntrant, joinLate } from '../../../../src/main/referee/tournament/players.ts'
import { rule } from '../../../../src/main/referee/rulings/rulings.ts'
import type { NewTournament } from '../../../../src/main/referee/tournament/tournaments.ts'
import { entryOf, openTestReferee, scoresOf, tournamentOn } from '../../../support/referee.ts'

function foggle(wanted: Partial<NewTournament> = {}) {
  const referee = openTestReferee()
  const game = tournamentOn(referee, { family: 'foggle', ...wanted })
  setGrid(referee, game.tableId, '8534/3125/6498/2607')
  return { referee, ...game, round: () => viewTable(referee, game.tableId) }
}

it('tells a game master who plays only whether the key can be made', () => {
  const { referee, tableId, round } = foggle()
  expect([reachOf(referee, tableId), round().problem]).toEqual([null, 'The key-number game needs a key'])
  setTargets(referee, tableId, { key: 28 })
  expect(reachOf(referee, tableId)).toEqual([{ target: 28, status: 'reachable' }])
  setTargets(referee, tableId, { key: 997 })
  expect(reachOf(referee, tableId)).toEqual([{ target: 997, status: 'unreachable' }])
})

it('tells a fixed referee how many solutions there are', () => {
  const { referee, tableId } = foggle({ referee: 'The teacher' })
  setTargets(referee, tableId, { key: 28 })
  expect(reachOf(referee, tableId)![0]!.solutions!.count).toBeGreaterThan(2)
})

it('accepts left-out brackets by a ruling, and leaves what was found out of the missed solutions', () => {
  const { referee, tableId, type } = foggle({ options: { order: 'precedence' } })
  setTargets(referee, tableId, { key: 28 })
  const simplest = missedOf(referee, tableId)!.solutions[0]!.text
  type(tableId, { North: '3+1x5+2=28', East: simplest })
  expect(scoresOf(referee, tableId)).toEqual({ North: -4, East: 12 })
  expect(missedOf(referee, tableId)!.solutions.map(({ text }) => text)).not.toContain(simplest)

  const ruling = { entryId: entryOf(referee, tableId, '3+1x5+2=28').id, decision: 'allow' } as const
  expect(() => rule(referee, tableId, { ...ruling, scope: 'house' })).toThrow('this round only')
  rule(referee, tableId, { ...ruling, scope: 'round' })
  expect(scoresOf(referee, tableId)).toEqual({ North: 12, East: 12 })
})

it('follows the chosen corner when the grid is corrected', () => {
  const { referee, tableId, round } = foggle()
  chooseGame(referee, tableId, 'longest-row')
  expect(round().setup).toMatchObject({ start: 7 })
  setGrid(referee, tableId, '8534/3125/6498/2605')
  expect(round().setup).toMatchObject({ start: 5 })
  setTargets(referee, tableId, { start: 40 })
  setGrid(referee, tableId, null)
  expect(round().setup).toMatchObject({ start: 40 })
})

it('seats the lure clockwise, swaps sides, and gives a free side to the fifth player', () => {
  const { referee, tableId, round, idOf } = foggle({ players: 'A, B, C, D, E' })
  const sides = () => round().seats.map(({ options }) => options.side)
  chooseGame(referee, tableId, 'lure')
  expect(round().problem).toMatch(/at most 4 players/)
  setSitting(referee, tableId, idOf('B'), false)
  expect(sides()).toEqual(['top', undefined, 'bottom', 'left', 'right'])
  setSeat(referee, tableId, idOf('A'), { side: 'left' })
  expect([sides(), round().problem]).toEqual([['left', undefined, 'bottom', 'top', 'right'], null])
})

it('finds a side at the lure for a player who joins late or comes back', () => {
  const { referee, tournamentId, tableId, round, idOf } = foggle({ players: 'A, B' })
  const sides = () => round().seats.map(({ options }) => options.side)
  chooseGame(referee, tableId, 'lure')
  changeEntrant(referee, tournamentId, idOf('A'), { playing: false })
  joinLate(referee, tournamentId, 'C')
  expect([sides(), round().problem]).toEqual([[undefined, 'right', 'top'], null])
  changeEntrant(referee, tournamentId, idOf('A'), { playing: true })
  expect([sides(), round().problem]).toEqual([['bottom', 'right', 'top'], null])
})

it('rolls a key for each player', () => {
  const { referee, tableId, round } = foggle()
  chooseGame(referee, tableId, 'own-key')
  rollKeys(referee, tableId, 5)
  expect(round().seats.map(({ options }) => String(options.key).length)).toEqual([5, 5])
})
